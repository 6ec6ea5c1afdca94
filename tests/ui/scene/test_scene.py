import gc
import random
import weakref

import pygame

from game.ui.art import Art
from game.ui.scene.node import Node, Picture
from game.ui.scene.render import Deadlines, Renderer, listing
from game.ui.scene.screen import Screen
from game.ui.scene.tween import Tweens, linear
from game.ui.widgets import Control, Label


def test_a_child_takes_its_parents_place_and_scale():
    parent = Node((100, 100, 200, 200))
    parent.scale = 0.5
    assert parent.add(Node((0, 0, 40, 20))).rect() == pygame.FRect(150, 150, 20, 10)


def test_the_frontmost_node_is_hit():
    root = Node()
    front, back = root.add(Control((0, 0, 50, 50))), root.add(Control((0, 0, 50, 50)))
    assert root.hit((10, 10)) is back
    front.z = 1
    assert root.hit((10, 10)) is front


def test_a_turned_node_is_hit_where_it_lies():
    card = Control((0, 0, 100, 200))
    card.angle = 90
    assert card.hit((140, 100)) is card
    assert card.hit((50, 10)) is None


def test_a_tween_runs_at_the_set_speed_and_ends_on_its_goal():
    tweens, node, ended = Tweens(), Node(), []
    tweens.speed = 2
    tweens.to(node, 1, ease=linear, x=100, done=lambda: ended.append(node.x))
    tweens.advance(0.25)
    assert node.x == 50
    tweens.advance(9)
    assert ended == [100]
    assert not tweens.moving


def test_a_new_goal_replaces_the_old():
    tweens, node = Tweens(), Node()
    tweens.to(node, 2, x=100)
    tweens.to(node, 1, x=7)
    tweens.finish()
    assert node.x == 7


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_all(ui):
    screen, rng = ui.show(Screen(ui.app)), random.Random(1)
    colours = ("#ff0000", "#00ff00", "#0000ff", "#ffffff")
    nodes = [screen.add(Picture((0, 0, 200, 90), lambda art, c=c: art.plate(200, 90, c, 0.7))) for c in colours]
    fresh = pygame.Surface(ui.app.surface.size)
    for _ in range(40):
        name, low, high = rng.choice(
            [("x", -50, 200), ("z", 0, 9), ("angle", 0, 90), ("alpha", 0, 1), ("scale", 0.2, 2)]
        )
        setattr(rng.choice(nodes), name, rng.uniform(low, high))
        ui.app.draw()
        Renderer().draw([screen], fresh, ui.app.art)
        assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(ui.app.surface, "RGB")


def test_the_app_rests_when_nothing_moves(ui):
    screen = ui.show(Screen(ui.app))
    screen.tweens.speed = 1
    screen.tweens.to(screen.add(Node()), 0.1, x=5)
    assert [ui.step(0.06) for _ in range(3)] == [True, True, False]


def test_the_text_check_finds_cut_overlapping_and_stray_text(ui):
    screen = ui.show(Screen(ui.app))
    screen.add(Label((0, 0, 60, 30), "Far too many words"))
    screen.add(Label((300, 0, 200, 30), "Under"))
    screen.add(Label((300, 0, 200, 30), "Over"))
    screen.add(Label((1820, 0, 200, 30), "Outside"))
    assert ui.text_faults() == [
        "'Far too many words' does not fit its box",
        "'Outside' leaves the window",
        "'Under' overlaps 'Over'",
    ]


def test_a_replaced_picture_is_freed_without_waiting_for_the_collector():
    art, node = Art(1, painter="nobody"), Picture((0, 0, 9, 9), lambda art: art.blank(9, 9))
    gc.disable()
    try:
        old = weakref.ref(listing([node], art).sprites[0][0])
        node.repaint()
        listing([node], art)
        assert old() is None
    finally:
        gc.enable()


def _pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def _drawn_afresh(root):
    surface = pygame.Surface((400, 200))
    for node in root.walk():
        node.settled = False
        node.repaint()
    Renderer().draw([root], surface, Art(1, painter="nobody"))
    return _pixels(surface)


def test_a_new_picture_waits_when_time_is_up_and_comes_even_if_time_always_is():
    art, renderer, surface, root = Art(1, painter="nobody"), Renderer(), pygame.Surface((400, 200)), Node()
    root.patient = True
    art.text("Seen", 26, "body", "#ffffff", 0)
    seen = root.add(Label((0, 0, 400, 50), "Seen", colour="#ffffff"))
    new = root.add(Label((0, 50, 400, 50), "Never lettered before"))
    urgent = root.add(Label((0, 100, 400, 50), "Cannot wait"))
    urgent.patient = False
    renderer.draw([root], surface, art, Deadlines(patient=0))
    assert seen.picture and urgent.picture and not new.picture and renderer.unfinished
    for _ in range(20):
        renderer.catch_up(art, until=0)
        renderer.draw([root], surface, art, Deadlines(patient=0))
    assert not renderer.unfinished
    assert _pixels(surface) == _drawn_afresh(root)


def test_past_the_last_deadline_a_changed_node_shows_nothing_until_it_shows_what_is_true():
    art, renderer, surface, root = Art(1, painter="nobody"), Renderer(), pygame.Surface((400, 200)), Node()
    kept, changed = (root.add(Label((0, y, 400, 50), "A secret")) for y in (0, 50))
    renderer.draw([root], surface, art)
    changed.set("Hidden again")
    renderer.draw([root], surface, art, Deadlines(0, 0))
    assert kept.picture and not changed.picture and renderer.unfinished
    renderer.draw([root], surface, art)
    assert _pixels(surface) == _drawn_afresh(root)


def test_what_is_settled_is_drawn_as_if_it_were_not():
    art, renderer, surface, root = Art(1, painter="nobody"), Renderer(), pygame.Surface((400, 200)), Node()
    ground = root.add(Node())
    ground.settled = True
    labels = [parent.add(Label((0, 0, 200, 50), "Mirkwood", 40)) for parent in (ground, ground, root, root)]
    chance = random.Random(1)
    for _ in range(40):
        label = chance.choice(labels)
        label.x, label.y, label.alpha = chance.randrange(-50, 300), chance.randrange(170), chance.choice((0, 0.5, 1))
        renderer.draw([root], surface, art)
    assert _pixels(surface) == _drawn_afresh(root)


def test_a_tilted_picture_has_a_smooth_outline():
    picture = pygame.Surface((100, 100), pygame.SRCALPHA)
    picture.fill("white")
    node = Node((0, 0, 100, 100))
    node.angle = 2
    tilted = node.posed(picture, 1)
    soft = {tilted.get_at((x, y)).a for x in range(8) for y in range(20, 80)} - {0, 255}
    assert len(soft) > 10
