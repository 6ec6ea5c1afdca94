import pytest

from game.storage.shelf import list_saves
from game.ui.screens.new_game.quests import QuestPicker
from game.ui.table.lesson.screen import LessonScreen
from tests.support.records import read_records
from tests.ui.screens.visiting import toasts
from tests.ui.table.learner import Learner


@pytest.mark.parametrize("by", ["click", "drag", "keys", "pad"])
def test_the_lesson_leads_from_the_menu_to_a_win_and_on_to_a_new_game(ui, by):
    ui.app.instant = by != "drag"
    learner = Learner(ui, by)
    learner.follow_to(None)
    assert learner.table.session.outcome.won
    assert toasts(ui) == ""
    learner.use(ui.find("New game"))
    assert isinstance(ui.top, QuestPicker)
    assert (list_saves(), read_records()) == ([], [])


def test_the_players_own_settings_do_not_change_the_lesson(ui):
    ui.app.settings.confirm_payment, ui.app.settings.responses = True, {"01005": "never", "01099": "never"}
    learner = Learner(ui)
    learner.follow_to(None)
    assert learner.table.session.outcome.won


def test_each_step_points_at_something_hides_none_of_it_and_can_be_read(ui):
    learner = Learner(ui)
    while step := learner.guide.step:
        table = learner.table
        rings, page = table._pointed_at(step), table.coach.page.rect()
        assert len(rings) == max(1, len(step.cards) + bool(step.area) + bool(step.target)), step.title
        needed = [node.rect() for node in table.board.cards.nodes.values() if node.look.legal]
        assert not any(page.colliderect(rect) for rect in rings + needed), step.title
        assert ui.text_faults() == [], step.title
        learner.follow()


def test_any_other_move_is_refused_with_a_reminder(ui):
    learner = Learner(ui)
    learner.follow_to("Commit to the quest")
    before = learner.table.session.game
    ui.click(learner.card("Legolas"))
    ui.key("space", "e", "f", "r")
    assert "Drag Éowyn and Gimli sideways" in toasts(ui)
    assert learner.table.session.game is before and not learner.table.prompt.marked


def test_an_attachment_dropped_on_the_wrong_hero_goes_back(ui):
    learner = Learner(ui)
    learner.follow_to("Planning phase")
    ui.drag(learner.card("Blade of Gondolin"), to=learner.card("Gimli"))
    assert "choose Legolas" in toasts(ui) and learner.card("Blade of Gondolin").card.zone == "hand"


def test_back_and_undo_return_to_earlier_steps_from_which_it_is_still_won(ui):
    learner = Learner(ui)
    learner.follow_to("Pick a fight")
    ui.click("Back")
    assert learner.guide.step.title == "Set out"
    ui.key("u", "u", "u", "u")
    assert learner.guide.step.title == "A response"
    learner.follow_to(None)
    assert learner.table.session.outcome.won


def test_it_can_be_left_at_any_step(ui):
    Learner(ui).follow_to("Travel phase")
    ui.click("Leave")
    ui.click("Leave")
    assert not any(isinstance(screen, LessonScreen) for screen in ui.app.screens) and ui.find("Learn to play")


@pytest.mark.parametrize("by", ["keys", "pad"])
def test_the_focus_always_waits_on_what_the_step_asks_for(ui, by):
    ui.app.instant = False
    learner = Learner(ui, by)
    for _ in range(60):
        if step := learner.guide.step:
            if step.do == "look":
                learner.follow()
            ui.pad("a") if by == "pad" else ui.key("return")
            learner.rest()
    assert learner.table.session.outcome.won and toasts(ui) == ""
