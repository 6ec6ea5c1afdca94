import os
import re
import sys
from array import array
from pathlib import Path

import pygame
import pytest

import game.ui
from game.ui.sound import Sounds, player
from game.ui.sound.scores import scores
from game.ui.sound.voices import RATE, VOICES
from game.ui.table.flourishes import BEATS
from tests.support.waiting import eventually


@pytest.fixture
def speakers(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(player, "scores", lambda: {"click": scores()["click"]})
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_the_interface_asks_for_every_sound_and_no_other():
    source = "".join(path.read_text("utf-8") for path in Path(game.ui.__file__).parent.rglob("*.py"))
    asked = {name for call in re.findall(r"sound\((\".*)\)", source) for name in re.findall(r'"(\w+)"', call)}
    assert asked | {name for _, name in BEATS.values() if name} == set(scores())


@pytest.mark.parametrize("name", scores())
def test_a_sound_reaches_its_peak_without_a_click_at_either_end(name):
    samples = array("h", scores()[name].make())
    assert max(map(abs, samples)) == round(scores()[name].peak * 32767)
    assert max(abs(samples[0]), abs(samples[-1])) < 100


@pytest.mark.parametrize("voice", ["harp", "horn"])
def test_a_tuned_voice_repeats_at_its_pitch(voice):
    samples = VOICES[voice](320, 320, RATE // 2)[4000:5000]
    likeness = {lag: sum(a * b for a, b in zip(samples[:800], samples[lag:], strict=False)) for lag in range(60, 160)}
    assert max(likeness, key=likeness.get) == RATE // 320


def test_sounds_are_made_once_and_then_ready_at_launch(speakers, tmp_path):
    first = Sounds(tmp_path)
    eventually(lambda: first.play("click"))
    assert Sounds(tmp_path).play("click")


def test_nothing_plays_at_no_volume_or_twice_at_once(speakers, tmp_path, monkeypatch):
    click = scores()["click"]
    player.Store(tmp_path).write(click.name, click.make())
    monkeypatch.setattr(player.time, "monotonic", lambda: 5.0)
    sounds = Sounds(tmp_path)
    assert [sounds.play("click", volume) for volume in (0, 0.5, 0.5)] == [False, True, False]


def test_with_no_audio_device_the_game_is_silent(speakers, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert not Sounds(tmp_path).play("click")


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_sound_library_s_complaints_stay_off_the_terminal_and_later_errors_do_not(tmp_path, monkeypatch, capfd):
    def complain(*_, **__):
        os.write(2, b"cannot find card")
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", complain)
    Sounds(tmp_path)
    os.write(2, b"a later error")
    assert capfd.readouterr().err == "a later error"
