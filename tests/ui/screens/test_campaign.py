from game.content import library
from game.storage.campaign_log import list_logs, log_path, read_log
from game.ui.screens import flow
from game.ui.screens.campaign.log import Log
from tests.play.test_campaigns import about_to_win, new_log, win
from tests.ui.screens.visiting import campaign_log, menu, panel, toasts


def test_a_campaign_is_begun_with_a_pad_and_continued_from_its_log(ui):
    menu(ui)
    ui.steer_to("Campaign", pad=0)
    ui.pad("a", "a")
    ui.steer_to("Normal", pad=0)
    ui.pad("a", "a", "x")
    (info,) = list_logs()
    seed = ui.top.session.game.seed
    assert info.log.expert and ui.top.session.game.options.legacy.log == info.id
    menu(ui)
    ui.click("Campaign")
    ui.key("space", "space")
    assert ui.top.session.game.seed == seed


def test_a_win_leads_to_the_log_and_on_to_the_next_quest(ui):
    flow.open_table(ui.app, win(about_to_win(new_log())))
    ui.wait(0.1)
    assert "Retry this deal" not in ui.texts()
    ui.key("space")
    assert isinstance(ui.top, Log) and ui.find("each earn Mendor's Support")
    ui.key("space", "space")
    assert ui.top.session.game.scenario.slug == "journey-along-the-anduin"


def test_a_defeat_offers_the_same_quest_again_and_writes_nothing(ui):
    log = new_log()
    flow.open_campaign_log(ui.app, log.id)
    ui.key("space", "space", "m")
    ui.click("Concede")
    ui.click("Concede")
    ui.wait(0.1)
    ui.key("space")
    assert ui.top.session.game.options.legacy.log == log.id and read_log(log.id).chapters == ()


def test_a_fallen_hero_must_be_replaced_and_the_newcomer_costs_everyone_threat(ui):
    campaign_log(ui)
    assert ui.find("Thalin has fallen.")
    ui.key("space", "space")
    assert "Thalin has fallen" in toasts(ui) and "Add a player" not in ui.texts()
    ui.click(panel(ui, 1).mend)
    assert ui.find("starting threat 30")  # Aragorn, Glóin and Théodred come to 29
    ui.key("space")
    session = ui.top.session
    assert session.view(0).players[0].threat == 30
    assert "Thalin" not in [library().card(code).name for code in session.game.decks[1].heroes]


def test_boons_can_be_left_out_and_wounds_healed(ui):
    campaign_log(ui)
    ui.key("space")
    ui.click(panel(ui, 1).mend)
    ui.click("Boons and wounds")
    ui.click("Player 1 shuffles in")
    ui.click("Heal 2 damage from Aragorn")
    ui.key("space")
    assert ui.find("starting threat 31")
    ui.key("space")
    legacy = ui.top.session.game.options.legacy
    assert legacy.wounds == () and [earned.player for earned in legacy.pool if earned.player >= 0] == [1]


def test_the_last_win_is_taken_back_after_asking(ui):
    log = campaign_log(ui)
    ui.click("Take back a win")
    ui.key("space")
    assert len(read_log(log.id).chapters) == 1
    ui.click("Take back a win")
    ui.click("Take it back")
    assert read_log(log.id).chapters == () and ui.find("None has fallen")


def test_a_damaged_log_is_explained_and_its_last_good_copy_restored(ui):
    log = campaign_log(ui)
    log_path(log.id).write_text("{")
    menu(ui)
    ui.click("Campaign")
    assert ui.find("left as it is")
    ui.click("Restore the last good copy")
    assert ui.find("Next: Passage Through Mirkwood")
    ui.click("Delete")
    ui.click("Delete")
    assert list_logs() == []
