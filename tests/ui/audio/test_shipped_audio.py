"""The shipped music and effects, measured as the game decodes them."""

import math
import tomllib
from array import array
from itertools import pairwise

import pygame
import pytest

from game.system.paths import ASSETS
from game.ui.audio.key import SELECTION_NOTES
from game.ui.audio.music import CROSS_FADE_MS, TENSION_LOOP
from game.ui.audio.sound import FANFARE_SECONDS
from tools.music.notation import read_notes
from tools.music.score import read_score

RATE, FULL_SCALE = 44_100, 32_768
PIECES = [ASSETS / "music" / "title", *sorted((ASSETS / "worlds").glob("*/"))]
EFFECTS = tomllib.loads((ASSETS / "sounds" / "effects.toml").read_text("utf-8"))

pytestmark = pytest.mark.usefixtures("sounds")


def left_channel(path):
    return array("h", pygame.mixer.Sound(path).get_raw())[::2]


def decibels(samples):
    return 10 * math.log10(math.sumprod(samples, samples) / len(samples) / FULL_SCALE**2)


@pytest.mark.parametrize("folder", PIECES, ids=lambda folder: folder.name)
def test_a_piece_is_a_level_seamless_loop_as_long_as_its_score(folder):
    samples = left_channel(folder / "music.ogg")
    assert 45 <= len(samples) / RATE <= 70
    assert len(samples) == round(read_score(folder / "score.toml").seconds * RATE)
    assert -25 < decibels(samples[::37]) < -21
    assert max(max(samples), -min(samples)) < 0.65 * FULL_SCALE
    jumps = sorted(abs(after - before) for before, after in pairwise(samples[:RATE]))
    assert abs(samples[0] - samples[-1]) < jumps[RATE * 99 // 100]


@pytest.mark.parametrize("folder", PIECES, ids=lambda folder: folder.name)
def test_a_lead_in_meets_its_piece_on_the_first_beat(folder):
    overlap = left_channel(folder / "lead-in.ogg")[RATE * CROSS_FADE_MS // 1000 :][: RATE // 4]
    opening = left_channel(folder / "music.ogg")[: RATE // 4]
    assert decibels([a - b for a, b in zip(overlap, opening, strict=True)]) < decibels(opening) - 10


def test_all_the_music_fits_in_8_mib():
    files = [TENSION_LOOP, *(path for folder in PIECES for path in folder.glob("*.ogg"))]
    assert sum(path.stat().st_size for path in files) < 8 * 2**20


@pytest.mark.parametrize("name", sorted(EFFECTS.keys() - {"note"}))
def test_an_effect_is_prompt_and_neither_clicks_nor_clips(name):
    samples = left_channel(ASSETS / "sounds" / f"{name}.ogg")
    peak = max(map(abs, samples))
    assert 0.05 < peak / FULL_SCALE < 0.55
    assert max(map(abs, samples[: RATE // 40])) > peak / 10
    assert max(abs(samples[0]), abs(samples[-1])) < 0.01 * FULL_SCALE


def test_effects_that_play_over_the_music_are_in_the_scale_of_every_piece():
    keys = [read_score(folder / "score.toml").key for folder in PIECES]
    shared = set.intersection(*({key.note(degree) % 12 for degree in range(7)} for key in keys))
    for name, effect in EFFECTS.items():
        if effect["seconds"] < FANFARE_SECONDS:
            for _, line, *_ in effect.get("layers", []):
                pitched = [note for note in read_notes(line, strokes=(-1, -1)) if note.pitch > 0]
                assert {note.pitch % 12 for note in pitched} <= shared, name


@pytest.mark.parametrize("note", SELECTION_NOTES)
def test_a_selection_note_is_in_tune(note):
    samples = left_channel(ASSETS / "sounds" / f"note-{note}.ogg")[RATE // 20 : RATE // 5]
    rises = [index for index, (before, after) in enumerate(pairwise(samples)) if before < 0 <= after]
    hertz = RATE * (len(rises) - 1) / (rises[-1] - rises[0])
    assert 69 + 12 * math.log2(hertz / 440) == pytest.approx(note, abs=0.15)
