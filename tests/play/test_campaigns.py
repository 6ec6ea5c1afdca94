import json
import random
from dataclasses import replace

import pytest

from game.content import library
from game.engine import loop
from game.engine import zones as z
from game.engine.decisions import PASS
from game.engine.facts import Deck, Earned, Legacy, LogNote, Options
from game.engine.game import Game
from game.engine.rules import moving, stages
from game.engine.rules.setup import SetupError
from game.play import campaigns
from game.play.campaigns import Lineup
from game.play.decks import card_pool, check_deck, read_deck_text
from game.play.session import Session
from game.storage.campaign_log import Chapter, delete_log, enter_chapter, log_path, read_log
from game.storage.files import StorageError
from tests.support.posing import definition
from tests.support.records import read_records
from tests.support.soak import check_invariants, random_decks, reloaded, strengthen

LIB = library()
SUPPORT, VALOR, SWARM, SCARRED = "01132", "01133", "01136", "01138"
FIRST, SECOND = ("aragorn", "gloin", "theodred"), ("gimli", "legolas", "thalin")


def codes(heroes):
    return tuple(definition(hero).code for hero in heroes)


def lineup(*parties, **choices):
    return Lineup([Deck("Deck", codes(party), {"01013": 20}) for party in parties or (FIRST, SECOND)], **choices)


def new_log(**modes):
    return campaigns.new_log(LIB, "mirkwood-paths", "Ours", lineup().decks, **modes)


def after(log, parties=(FIRST, SECOND), threat=(0, 0), fallen=(), **entries):
    """The log with one more win."""
    scenario = campaigns.progress(LIB, log).part.scenario
    heroes = tuple(map(codes, parties))
    chapter = Chapter(
        scenario=scenario, score=100, rounds=5, heroes=heroes, threat=threat, fallen=codes(fallen), **entries
    )
    assert enter_chapter(log.id, log.latest, chapter) == ""
    return read_log(log.id)


def begin(log, chosen=None):
    session = campaigns.begin(LIB, log, chosen or lineup(), seed=1)
    session.close()
    return session


def about_to_win(log):
    """The first quest, kept, where Aragorn's questing finishes Beorn's Path."""
    game = begin(log).game.copy()
    while game.state.phase != "planning":
        game.advance(PASS)
    s = game.state
    for card in s.pile(z.STAGING) + s.pile(z.DECK) + s.pile(z.QUEST) + s.pile(z.QUEST_DECK)[:-1]:
        moving.relocate(s, card, z.REMOVED)
    stages.begin_next_stage(s)
    s.progress[s.pile(z.QUEST)[0]] = 9
    loop.ask_again(s)
    while game.decision.kind != "commit":
        game.advance(PASS)
    return Session.of(game, keep=True)


def win(session):
    if not session.prompt.marked:
        session.toggle(session.prompt.markable[0])
    while not session.outcome:
        session.choose(session.prompt.button)
    session.close()
    assert session.outcome.won
    return session


def copies(game, code, zone, holder=-1):
    return sum(game.state.printed[card].code == code for card in game.state.pile(zone, holder))


def test_a_win_is_entered_and_leads_to_the_next_quest():
    log = new_log()
    session = win(about_to_win(log))
    log = read_log(log.id)
    so_far = campaigns.progress(LIB, log)
    assert (so_far.part.scenario, so_far.score) == ("journey-along-the-anduin", session.outcome.score)
    assert campaigns.chronicle(LIB, log, log.chapters[0]) == [
        "Player 1 and Player 2 each earn Mendor's Support.",
        "Ungoliant's Swarm joins the encounter deck.",
    ]
    assert "campaign" in read_records()[0].marks


def test_a_win_is_entered_once_however_often_it_is_undone_reloaded_or_retried():
    log = new_log()
    session = about_to_win(log)
    saved = session.save_as("Before the end")
    win(session)
    entered = read_log(log.id)
    session.undo()
    session.redo()
    session.close()
    again = win(Session.load(LIB, saved))
    assert read_log(log.id) == entered
    assert len(entered.chapters) == 1
    assert "not entered" in again.take_notices()[0]


def test_a_resumed_game_still_belongs_to_its_campaign():
    log = new_log()
    session = about_to_win(log)
    session.close()
    resumed = Session.load(LIB, campaigns.unfinished_game(log))
    assert resumed.game.snapshot() == session.game.snapshot()
    win(resumed)
    assert (len(read_log(log.id).chapters), campaigns.unfinished_game(read_log(log.id))) == (1, None)


def test_a_loss_writes_nothing_and_a_retry_is_the_same_part():
    log = after(new_log())
    session = begin(log, lineup(("aragorn", "gloin", "eowyn"), SECOND))
    session.concede()
    session.close()
    retried = session.retry(new_shuffle=True)
    retried.close()
    assert (retried.game.options.legacy, read_log(log.id).chapters) == (session.game.options.legacy, log.chapters)
    assert campaigns.review(LIB, read_log(log.id), lineup()).threat == (0, 0)


def test_a_win_that_the_log_cannot_take_keeps_its_autosave():
    log = new_log()
    session = about_to_win(log)
    sound = log_path(log.id).read_bytes()
    log_path(log.id).write_bytes(sound[:50])
    assert "damaged" in win(session).take_notices()[0]
    log_path(log.id).write_bytes(sound)
    win(Session.load(LIB, campaigns.unfinished_game(log)))
    assert len(read_log(log.id).chapters) == 1


def test_a_game_outlives_its_deleted_log():
    log = new_log()
    session = about_to_win(log)
    delete_log(log.id)
    assert "deleted" in win(session).take_notices()[0]
    assert read_records()[0].won


def test_a_win_can_be_taken_back_and_games_that_followed_it_no_longer_count():
    log = after(new_log())
    again = after(campaigns.take_back(log))
    assert (len(again.chapters), again.latest == log.latest) == (1, False)
    assert "not entered" in enter_chapter(log.id, log.latest, again.chapters[0])
    with pytest.raises(StorageError, match="moved on"):
        begin(log)


def test_earned_cards_join_the_decks_without_counting_as_part_of_them():
    log = after(new_log(), earned=(Earned(SUPPORT, 0), Earned(SUPPORT, 1), Earned(SWARM)))
    game = begin(log, lineup(without_boons=(1,))).game
    held = [copies(game, SUPPORT, z.DECK, seat) + copies(game, SUPPORT, z.HAND, seat) for seat in (0, 1)]
    assert (held, copies(game, SWARM, z.DECK), game.decks[0].cards) == ([1, 0], 1, {"01013": 20})
    assert not [card for card in game.view(0).encounter_deck.cards + game.view(0).players[0].deck.cards if card]


def test_the_first_quest_takes_any_heroes_and_later_ones_any_cards():
    log = new_log()
    assert campaigns.review(LIB, log, lineup(["eowyn"], ["beravor"])) == campaigns.Review((), (0, 0), (9, 10))
    others = Lineup([LIB.decks["core-leadership"], LIB.decks["core-tactics"]])
    assert campaigns.review(LIB, after(log), others) == campaigns.Review((), (0, 0), (29, 29))


def test_each_new_hero_raises_every_players_threat_for_good():
    log = after(new_log(), fallen=["gloin"])
    parties = (("aragorn", "eowyn", "eleanor"), ("gimli", "legolas", "dunhere"))
    view = begin(log, lineup(*parties)).view(0)
    assert [player.threat for player in view.players] == [12 + 9 + 7 + 3, 11 + 9 + 8 + 3]
    assert campaigns.review(LIB, after(log, parties, threat=(3, 3)), lineup(*parties)).threat == (3, 3)


@pytest.mark.parametrize(
    ("parties", "problem"),
    [
        ((FIRST, SECOND), "Glóin has fallen"),
        ((("aragorn", "theodred"), ("gimli", "legolas", "gloin")), "Glóin has fallen"),
        ((("eowyn", "eleanor", "dunhere"), SECOND), "Player 1 may change only one hero"),
        ((("aragorn", "theodred"), ("gimli",)), "Player 2 may change only one hero"),
        ((("aragorn", "theodred"), ("eowyn", "legolas", "thalin")), "Gimli is to be the prisoner"),
        ((("aragorn", "gimli"), SECOND), "Gimli is unique"),
        ((SECOND,), "a deck for each of its players"),
    ],
)
def test_a_lineup_that_breaks_the_campaigns_rules_is_refused(parties, problem):
    log = after(new_log(), fallen=["gloin"], notes=(LogNote("prisoner", "Gimli"),))
    with pytest.raises(SetupError, match=problem):
        begin(log, lineup(*parties))


def test_permanent_cards_start_on_their_hero_and_leave_the_pool_when_the_hero_falls():
    worn = (Earned(VALOR, hero="Gimli"), Earned(SCARRED, hero="Thalin"), Earned(VALOR, hero="Glóin"))
    log = after(after(new_log(), earned=worn), fallen=["gloin"])
    assert campaigns.progress(LIB, log).pool == worn[:2]
    game = begin(log, lineup(("aragorn", "theodred"), ("gimli", "legolas"))).game
    assert [card.info.code for card in game.view(0).players[1].characters[0].attachments] == [VALOR]
    assert SCARRED not in [printed.code for printed in game.state.printed]


@pytest.mark.parametrize(
    ("expert", "healed", "damage", "threat"),
    [
        (False, ("Gimli",), [0, 0, 0], (0, 0)),
        (True, (), [3, 1, 0], (0, 0)),
        (True, ("Gimli", "Thalin"), [0, 1, 0], (0, 1)),
    ],
)
def test_in_an_expert_campaign_damage_stays_unless_its_player_pays_a_threat(expert, healed, damage, threat):
    log = after(new_log(expert=expert), wounds={"Gimli": 3, "Legolas": 1, "Thalin": 0})
    game = begin(log, lineup(healed=healed)).game
    assert ([hero.damage for hero in game.view(0).players[1].characters], game.options.legacy.threat) == (
        damage,
        threat,
    )


def test_a_hero_whom_only_armour_kept_alive_must_be_healed():
    log = after(new_log(expert=True), wounds={"Gimli": 5})
    assert campaigns.review(LIB, log, lineup()).problems == ("Gimli is too badly hurt to set out without healing.",)
    assert campaigns.review(LIB, log, lineup(healed=("Gimli",))).problems == ()


def test_an_easy_campaign_plays_easy_games():
    assert begin(new_log(easy=True)).game.options.easy


def test_three_wins_finish_the_campaign():
    log = after(after(after(new_log())))
    assert (campaigns.progress(LIB, log).part, campaigns.progress(LIB, log).score) == (None, 300)
    assert campaigns.review(LIB, log, lineup()).problems == ("This campaign is won.",)


@pytest.mark.parametrize("code", [SUPPORT, VALOR, "01134"])
def test_a_boon_is_not_legal_in_an_ordinary_deck(code):
    assert code not in card_pool().cards
    written = read_deck_text(json.dumps({"name": "Greedy", "heroes": {"01001": 1}, "slots": {"01013": 3, code: 1}}))
    assert "only be earned in a campaign" in check_deck(written).problems[0]
    with pytest.raises(SetupError, match="only be earned in a campaign"):
        Game.start(LIB, "passage-through-mirkwood", [Deck("Greedy", ("01001",), {code: 1})], 1, Options())


def test_a_legacy_must_fit_its_game():
    decks, legacy = lineup().decks, Legacy(campaign="mirkwood-paths")
    for wrong, cause in (
        ({"campaign": "other"}, "no part"),
        ({"threat": (0,) * 3}, "more players"),
        ({"pool": (Earned("x"),)}, "holds x"),
    ):
        with pytest.raises(SetupError, match=cause):
            Game.start(LIB, "passage-through-mirkwood", decks, 1, Options(legacy=replace(legacy, **wrong)))


def random_campaign_game(seed):
    rng = random.Random(seed)
    decks = random_decks(rng, rng.randint(1, 4))
    heroes = [LIB.cards[code].name for deck in decks for code in deck.heroes]
    pool = [Earned(SUPPORT, seat) for seat in range(len(decks))] + [Earned(SWARM), Earned("01137")]
    pool += [Earned(code, hero=rng.choice(heroes)) for code in (VALOR, SCARRED)]
    legacy = Legacy(campaign="mirkwood-paths", pool=tuple(pool), notes=(LogNote("prisoner", rng.choice(heroes)),))
    game = Game.start(
        LIB, LIB.campaigns["mirkwood-paths"].parts[seed % 3].scenario, decks, seed, Options(legacy=legacy)
    )
    strengthened = 0
    while game.decision:
        if seed % 2 and game.decision.kind == "planning" and strengthened < game.round <= 8:
            strengthened = game.round
            strengthen(game, rng)
            continue
        if rng.random() < 0.02:
            before, game = game, reloaded(game)
            assert (game.options, game.view(0)) == (before.options, before.view(0))
        game.advance(rng.choice(game.decision.options))
        check_invariants(game)
    return game


def test_random_campaign_games_end_with_no_campaign_card_astray():
    for seed in range(12):
        s = random_campaign_game(seed).state
        piled = {s.printed[card].code for card in s.pile(z.DECK) + s.cards_in(z.DISCARD)}
        assert not piled & {VALOR, SCARRED, "01134", "01135"}
