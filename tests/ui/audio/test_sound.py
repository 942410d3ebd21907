from itertools import pairwise

import pygame
import pytest

from game.system.paths import ASSETS
from game.ui.audio.key import SCALES, SELECTION_NOTES, Key
from game.ui.audio.sound import Sounds


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound().get_raw() for channel in channels if channel.get_busy()]


def effect(name):
    return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg").get_raw()


def test_selection_notes_follow_the_key_of_the_piece(sounds, wait):
    sounds.music.play(ASSETS / "worlds" / "desert")
    wait(sounds.music, 10)
    for letters, note in enumerate((62, 63, 66, 67), 1):
        pygame.mixer.stop()
        sounds.play_step(letters)
        assert playing() == [effect(f"note-{note}")]


@pytest.mark.parametrize("scale", SCALES)
def test_every_selection_in_every_key_has_a_sample_and_a_new_note(scale):
    for tonic in ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"):
        notes = [Key(tonic, scale).note(degree) for degree in range(50)]
        assert set(notes) <= set(SELECTION_NOTES)
        assert notes[:15] == sorted(notes[:15]) and notes[14] - notes[0] == 24
        assert all(before != after for before, after in pairwise(notes))


def test_one_effect_many_times_at_once_plays_once(sounds, wait):
    for _ in range(20):
        sounds.play("find")
    assert playing() == [effect("find")]


@pytest.mark.parametrize(("name", "is_lowered"), [("win", True), ("find", False)])
def test_only_fanfares_lower_the_music(sounds, wait, name, is_lowered):
    sounds.music.play(ASSETS / "music" / "title")
    wait(sounds.music, 1000)
    sounds.play(name)
    wait(sounds.music, 500)
    assert (pygame.mixer.music.get_volume() < 1) == is_lowered


def test_a_missing_effect_is_named_once(sounds, wait, caplog):
    for _ in range(3):
        sounds.play("absent")
        wait(sounds.music, 100)
    [warning] = caplog.records
    assert "absent.ogg" in warning.getMessage() and not playing()


def test_with_no_audio_device_everything_is_silent(closed_mixer, wait, monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds()
    sounds.volume = sounds.music.volume = 100
    sounds.start()
    sounds.play("win")
    sounds.play_step(3)
    sounds.music.play(ASSETS / "music" / "title")
    sounds.music.tension = 1
    wait(sounds.music, 2000)
    assert not (sounds.available or pygame.mixer.get_init() or caplog.records)
