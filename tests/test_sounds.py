"""The shipped sounds, checked by measurement."""

import math
import subprocess
import sys
import wave
from array import array
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

from game.system.paths import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 44_100
STEPS = [f"step-{step:02}" for step in range(15)]
NAMES = [*STEPS, "move", "press", "back", "find", "bonus", "again", "miss"]
NAMES += ["hint", "deal", "clear", "win", "lose", "tick", "join"]


def samples_of(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]


def loudness(samples, window=RATE // 20):
    """Of the loudest 50 ms, in dB below full scale."""
    energy = [0, *accumulate(sample**2 for sample in samples)]
    return 10 * math.log10(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def frequency(samples):
    rises = [index for index, (a, b) in enumerate(pairwise(samples[:4000])) if a < 0 <= b]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def test_the_folder_holds_just_these_sounds_in_under_a_megabyte():
    assert sorted(path.stem for path in FOLDER.iterdir()) == sorted(NAMES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_000_000


@pytest.mark.parametrize("name", NAMES)
def test_no_sound_clips_even_with_another_on_top(name):
    assert max(map(abs, samples_of(name))) < 0.5


@pytest.mark.parametrize("name", NAMES)
def test_no_sound_clicks(name):
    samples = samples_of(name)
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:4] + samples[-40:])) < 0.002
    assert abs(sum(samples) / len(samples)) < 0.0005
    jumps = [b - a for a, b in pairwise(samples)]
    assert max(map(abs, jumps)) < 0.1
    # A click too small to show as a jump still shows as a sudden change of slope.
    assert max(abs(b - a) for a, b in pairwise(jumps)) < 0.03


@pytest.mark.parametrize("name", NAMES)
def test_loudness_is_between_27_and_16_db_below_full_scale(name):
    assert -27 < loudness(samples_of(name)) < -16


def test_steps_climb_a_two_octave_scale_at_one_loudness():
    steps = list(map(samples_of, STEPS))
    semitones = [round(12 * math.log2(frequency(b) / frequency(a))) for a, b in pairwise(steps)]
    assert semitones == [2, 2, 1, 2, 2, 2, 1] * 2
    assert max(map(loudness, steps)) - min(map(loudness, steps)) < 0.5


def test_frequent_sounds_are_short_and_the_fanfare_is_not():
    assert all(len(samples_of(name)) < 0.15 * RATE for name in [*STEPS, "move", "tick"])
    assert 1.3 < len(samples_of("win")) / RATE < 1.8


def test_the_script_makes_the_shipped_sounds(tmp_path):
    subprocess.run(
        [sys.executable, Path(__file__).parents[1] / "tools/build_sounds.py", tmp_path], check=True
    )
    for name in NAMES:
        # Another platform's sine may round a sample the other way.
        pairs = zip(samples_of(name, tmp_path), samples_of(name), strict=True)
        assert max(abs(made - shipped) for made, shipped in pairs) <= 1 / 32768
