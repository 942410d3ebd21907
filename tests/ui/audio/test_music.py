import shutil
import time
from array import array

import pygame
import pytest
from pygame.mixer import music as stream

from game.system.paths import ASSETS
from game.ui.audio.key import Key
from game.ui.audio.music import CROSS_FADE_MS
from game.ui.audio.sound import Sounds

REEF, DESERT, SPACE = (ASSETS / "worlds" / name for name in ("reef", "desert", "space"))
SETTLED = 3 * CROSS_FADE_MS


@pytest.fixture
def music(sounds, wait):
    sounds.music.play(REEF)
    wait(sounds.music, SETTLED)
    return sounds.music


def channel_volumes():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound().get_volume() for channel in channels if channel.get_busy()]


def test_a_piece_chosen_before_the_mixer_opens_plays_once_it_has(closed_mixer, wait):
    sounds = Sounds()
    sounds.music.volume = 50
    sounds.music.play(DESERT)
    wait(sounds.music, 100)
    sounds.start()
    wait(sounds.music, SETTLED)
    assert (stream.get_busy(), stream.get_volume(), sounds.music.key) == (True, 0.5, Key("D", "hijaz"))


def test_at_rest_and_for_the_same_piece_again_the_mixer_is_left_alone(music, wait, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame, "mixer", None)
        music.play(REEF)
        wait(music, SETTLED)
    assert (stream.get_busy(), stream.get_volume()) == (True, 1)


def test_both_pieces_sound_in_the_middle_of_a_cross_fade(music, wait):
    music.play(DESERT)
    wait(music, CROSS_FADE_MS // 2)
    assert (stream.get_volume(), channel_volumes()) == (pytest.approx(0.71, abs=0.02), [1])
    wait(music, CROSS_FADE_MS)
    assert (stream.get_busy(), stream.get_volume(), music.key.tonic) == (True, 1, "D")


def test_the_last_of_several_quick_choices_is_the_one_that_stays(music, wait):
    for folder in (DESERT, None, REEF, SPACE):
        music.play(folder)
        wait(music, 200)
    wait(music, SETTLED)
    assert (stream.get_busy(), music.key) == (True, Key("Eb", "lydian"))


def test_no_piece_fades_to_silence(music, wait):
    music.play(None)
    wait(music, CROSS_FADE_MS // 2)
    assert stream.get_busy()
    wait(music, CROSS_FADE_MS)
    assert not stream.get_busy()


def test_ducking_lasts_for_the_longest_time_asked(music, wait):
    music.duck(2000)
    music.duck(100)
    wait(music, 1900)
    assert stream.get_volume() == pytest.approx(0.3, abs=0.01)
    wait(music, 1000)
    assert stream.get_volume() == 1


def test_silenced_music_stops_and_comes_back(music, wait):
    music.tension = 1
    wait(music, SETTLED)
    music.volume = 0
    wait(music, 400)
    assert (stream.get_busy(), channel_volumes()) == (False, [])
    music.volume = 100
    wait(music, 1000)
    assert (stream.get_busy(), channel_volumes()) == (True, [1])


@pytest.mark.parametrize(("tension", "drums", "piece"), [(0.5, [0.5], 0.8), (7, [1], 0.6), (0, [], 1)])
def test_tension_brings_in_the_drums_and_lowers_the_piece(music, wait, tension, drums, piece):
    for music.tension in (0.2, tension):
        wait(music, SETTLED)
    assert (channel_volumes(), stream.get_volume()) == (drums, pytest.approx(piece, abs=0.01))


@pytest.mark.parametrize("name", ["music.ogg", "lead-in.ogg", "score.toml"])
@pytest.mark.parametrize("content", [None, b"", b"\xff\xfe not audio", b'key = {tonic = "H"}'])
def test_a_missing_or_damaged_file_is_named_once(music, wait, tmp_path, caplog, name, content):
    folder = shutil.copytree(DESERT, tmp_path / "desert")
    (folder / name).unlink()
    if content is not None:
        (folder / name).write_bytes(content)
    for choice in (folder, REEF, folder):
        music.play(choice)
        wait(music, SETTLED)
    [warning] = caplog.records
    assert warning.name == "game.assets" and str(folder / name) in warning.getMessage()
    assert stream.get_busy() == (name != "music.ogg")


def test_the_output_has_no_gap_during_a_cross_fade(closed_mixer, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    sounds = Sounds()
    sounds.start()
    sounds.music.volume = 100
    sounds.music.play(REEF)
    sounds.music.update(SETTLED)
    sounds.music.play(SPACE)
    for _ in range(CROSS_FADE_MS // 10 + 20):
        sounds.music.update(10)
        time.sleep(0.01)
    pygame.mixer.quit()
    assert sounds.music.key.scale == "lydian"
    heard = array("h", (tmp_path / "heard.raw").read_bytes())[-88_200:]
    window = 4410
    assert min(max(heard[start : start + window]) for start in range(0, len(heard), window)) > 500
