"""Synthesise the game's sounds into assets/sounds. Usage: python tools/build_sounds.py [FOLDER]

Everything is in C major, so sounds that overlap agree. Nothing is random: every run gives the same files.
"""

import argparse
import math
import struct
import wave
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

RATE = 44_100
STEPS = 15

# Loudness is that of the loudest 50 ms, in dB below full scale. Sounds heard all the time are the softest.
QUIET, SOFT, CLEAR, FULL = -26.0, -22.0, -19.0, -17.0
LOUDNESS_WINDOW = RATE // 20

C3, C4, C5, C6 = 48, 60, 72, 84
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


class Voice(NamedTuple):
    # Each partial is a multiple of the note's frequency, its strength, and how fast it dies away.
    partials: tuple[tuple[float, float, float], ...]
    attack: float = 0.004


MALLET = Voice(((1, 1, 3.5), (2, 0.18, 6), (4, 0.1, 16)))
BELL = Voice(((1, 1, 3), (2, 0.3, 5), (3, 0.08, 8)))
WOOD = Voice(((1, 1, 5), (2.76, 0.2, 12)), attack=0.002)
ROUND = Voice(((1, 1, 2), (2, 0.35, 3), (3, 0.2, 4)), attack=0.01)
BRASS = Voice(((1, 1, 0.7), (2, 0.55, 1), (3, 0.32, 1.4), (4, 0.16, 2), (5, 0.07, 3)), attack=0.018)


class Note(NamedTuple):
    start: float
    pitch: int  # a MIDI note number
    seconds: float
    voice: Voice
    gain: float = 1.0
    slide: float = 0.0  # in semitones, over the whole note


def run(root: int, intervals: tuple[int, ...], gap: float, ring: float, voice: Voice) -> list[Note]:
    return [Note(index * gap, root + interval, ring, voice) for index, interval in enumerate(intervals)]


def chord(start: float, pitches: tuple[int, ...], seconds: float, voice: Voice, gain: float) -> list[Note]:
    return [Note(start, pitch, seconds, voice, gain) for pitch in pitches]


def fanfare() -> list[Note]:
    """A bugle call in thirds, a step through the dominant, and a held chord with bells over it."""
    call = ((0.0, C4 + 7, C4 + 4), (0.11, C5, C4 + 7), (0.22, C5 + 4, C5))
    notes = [note for start, *pair in call for note in chord(start, tuple(pair), 0.12, BRASS, 0.7)]
    notes += chord(0.33, (C5 + 7, C5 + 4, C4), 0.24, BRASS, 0.65)
    notes += chord(0.56, (C5 + 7, C5 + 2, C4 + 11, C3 + 7), 0.14, BRASS, 0.5)
    notes += chord(0.70, (C6, C5 + 7, C5 + 4, C4, C3), 0.85, BRASS, 0.55)
    return notes + [Note(0.78 + 0.08 * at, C6 + up, 0.45, BELL, 0.3) for at, up in enumerate((0, 4, 7, 12))]


def score() -> dict[str, tuple[float, list[Note]]]:
    """Each sound's loudness and notes."""
    scale = [C4 + 12 * (step // 7) + MAJOR_SCALE[step % 7] for step in range(STEPS)]
    return {
        **{f"step-{step:02}": (SOFT, [Note(0, pitch, 0.13, MALLET)]) for step, pitch in enumerate(scale)},
        "move": (QUIET, [Note(0, C5 + 7, 0.05, WOOD)]),
        "press": (SOFT, run(C5, (0, 7), 0.045, 0.11, MALLET)),
        "back": (SOFT, run(C5, (0, -5), 0.045, 0.11, MALLET)),
        "find": (CLEAR, [Note(0, C4, 0.07, WOOD, 0.9, slide=12), *run(C5, (4, 7, 12), 0.06, 0.34, BELL)]),
        "bonus": (CLEAR, run(C5, (7, 12, 16, 19, 16, 24), 0.055, 0.4, BELL)),
        "again": (SOFT, run(C4, (9, 9), 0.09, 0.1, WOOD)),
        "miss": (CLEAR, [Note(0, C4 - 1, 0.13, ROUND), Note(0.11, C3 + 5, 0.22, ROUND, slide=-1)]),
        "hint": (SOFT, run(C5, (9, 14), 0.11, 0.4, BELL)),
        "deal": (QUIET, run(C4, (0, 7, 4, 12, 9, 16, 14, 19, 21, 24), 0.038, 0.06, WOOD)),
        "clear": (
            FULL,
            run(C5, (0, 4, 7), 0.07, 0.22, MALLET) + chord(0.22, (C4, C5 + 4, C5 + 7, C6), 0.55, BELL, 0.55),
        ),
        "win": (FULL, fanfare()),
        "lose": (CLEAR, run(C4, (9, 7, 4), 0.19, 0.26, ROUND) + chord(0.57, (C4, C3 + 9), 0.6, ROUND, 0.7)),
        "tick": (SOFT, [Note(0, C6 - 1, 0.07, WOOD), Note(0, C5 - 1, 0.07, WOOD, 0.6)]),
        "join": (CLEAR, [Note(0, C4 + 7, 0.1, ROUND, slide=5), *chord(0.09, (C5, C5 + 7), 0.25, BELL, 0.7)]),
    }


def play(note: Note) -> list[float]:
    """A note that swells from silence and fades back to it, so that it cannot click."""
    count = round(note.seconds * RATE)
    semitones = (note.pitch - 69 + note.slide * index / count for index in range(count))
    phases = accumulate(math.tau * 440 * 2 ** (semitone / 12) / RATE for semitone in semitones)
    samples = []
    for index, phase in enumerate(phases):
        done = index / (count - 1)
        envelope = ease(index / RATE / note.voice.attack) * ease((1 - done) / 0.35)
        partials = (
            strength * math.exp(-decay * done) * math.sin(multiple * phase)
            for multiple, strength, decay in note.voice.partials
        )
        samples.append(note.gain * envelope * math.fsum(partials))
    return samples


def ease(share: float) -> float:
    return math.sin(min(share, 1) * math.pi / 2) ** 2


def mix(notes: list[Note], decibels: float) -> list[int]:
    track = [0.0] * max(round(note.start * RATE) + round(note.seconds * RATE) for note in notes)
    for note in notes:
        for index, sample in enumerate(play(note), round(note.start * RATE)):
            track[index] += sample
    energy = [0.0, *accumulate(sample * sample for sample in track)]
    loudest = max(after - before for before, after in zip(energy, energy[LOUDNESS_WINDOW:], strict=False))
    gain = 32767 * 10 ** (decibels / 20) / math.sqrt(loudest / LOUDNESS_WINDOW)
    return [round(sample * gain) for sample in track]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parents[1] / "assets/sounds")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (decibels, notes) in score().items():
        samples = mix(notes, decibels)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    main()
