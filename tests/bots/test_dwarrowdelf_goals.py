"""The rules bot in the last Dwarrowdelf scenarios."""

from game.engine import events


def test_it_guesses_at_the_doors_with_its_hand(played):
    t = played(
        scenario="the-watcher-in-the-water",
        stage="the-seething-lake",
        active="doors-of-durin",
        hand=["feint", "beorn", "will-of-the-west"],
        encounter=["wargs"],
        at="combat",
    )
    assert t["doors-of-durin"].zone == "victory"


def test_it_pushes_a_weakened_balrog_with_all_it_may(played):
    t = played(
        scenario="shadow-and-flame",
        stage="last-lord-of-moria",
        staging=["durins-bane"],
        active="dark-pit",
        heroes=["aragorn", "gimli", "dunhere"],
        damage={"durins-bane": 24},
        deck=["feint", "feint", "gandalf"],
        at="refresh",
    )
    assert t.outcome.won


def test_it_pays_for_a_locate_test_when_much_is_at_stake(played):
    t = played(
        heroes=["gimli", "dunhere"],
        allies=["faramir", "gleowine", "guard-of-the-citadel"],
        hand=["feint"],
        encounter=["foul-air", *["silent-caverns"] * 3],
        padding=3,
        at="quest",
    )
    assert [event.amount for event in t.happened(events.LOCATE_RESOLVED)] == [1]


def test_it_sends_one_ally_for_each_hero_out_of_the_depths(played):
    t = played(
        scenario="foundations-of-stone",
        stage="out-of-the-depths",
        heroes=["gimli"],
        allies=["beorn", "haldir-of-lorien", "gandalf"],
        at="quest",
    )
    assert [t.game.info(event.card).name for event in t.happened(events.COMMITTED)] == ["Gimli", "Gandalf"]


def test_it_does_not_save_up_for_a_sphere_that_none_of_its_heroes_has(played):
    t = played(heroes={"elrond": 2}, hand=["snowbourn-scout", "ever-my-heart-rises", "wandering-took"])
    assert "table" in (t["snowbourn-scout"].zone, t["wandering-took"].zone)
