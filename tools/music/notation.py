"""Turns a line of notation, and the chords under it, into notes. Times are in steps."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.audio.key import pitch_class

_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "dim7": (0, 3, 6, 9),
}
_FORCES = {"": 1.0, "!": 1.18, "?": 0.72}
_PITCH = re.compile(r"([a-g][#b]?)(\d)")
_CHORD = re.compile(rf"([A-G][#b]?)({'|'.join(_QUALITIES)})(?:/([A-G][#b]?))?")
_TOKEN = re.compile(r"([^:!?]+)(?::(\d*\.?\d+))?([!?]?)")


class ScoreError(ValueError):
    pass


class Note(NamedTuple):
    start: float
    length: float
    pitch: int  # a MIDI key
    force: float = 1.0


class Chord(NamedTuple):
    start: float
    end: float
    tones: tuple[int, ...]  # pitch classes, root first
    bass: int

    def pitches(self, symbol: str, low: int) -> list[int]:
        """The keys that a chord symbol stands for, in a part that plays upwards from `low`."""
        voicing = [key for key in range(low, low + 60) if key % 12 in self.tones]
        if symbol == "*":
            return voicing[: len(self.tones)]
        if symbol.isdigit():
            return [voicing[int(symbol) - 1]]
        classes = {"R": self.bass, "T": self.tones[1], "F": self.tones[0] + 7}
        if symbol not in classes:
            raise ScoreError(f"{symbol!r} is not a note")
        return [low + (classes[symbol] - low) % 12]


def midi_key(name: str) -> int:
    """60 for "c4"."""
    letter, octave = _parts(_PITCH, name)
    return 12 * (int(octave) + 1) + pitch_class(letter.capitalize())


def read_chords(text: str, bar_steps: int) -> list[Chord]:
    """The chords of one bar share it equally."""
    chords = []
    for number, bar in enumerate(text.split("|")):
        names = bar.split()
        for place, name in enumerate(names):
            root, quality, bass = _parts(_CHORD, name)
            tones = tuple((pitch_class(root) + interval) % 12 for interval in _QUALITIES[quality])
            start, end = (bar_steps * (number + edge / len(names)) for edge in (place, place + 1))
            chords.append(Chord(start, end, tones, pitch_class(bass or root)))
    return chords


def read_notes(
    text: str, strokes: Sequence[int] = (), chords: Sequence[Chord] = (), low: int = 0
) -> list[Note]:
    """`strokes` are a drum's keys for x and o. A chord symbol held over a change of chord is struck again."""
    notes, start = [], 0.0
    named = dict(zip("xo", strokes, strict=False))
    for symbols, length, force in _tokens(text.replace("|", " ")):
        end = start + length
        for symbol in symbols.split("+"):
            if symbol in named or _PITCH.fullmatch(symbol):
                notes.append(Note(start, length, named.get(symbol) or midi_key(symbol), force))
            elif symbol != "r":
                under = [chord for chord in chords if chord.start < end and start < chord.end]
                if not under:
                    raise ScoreError(f"{symbol!r} is not a note")
                for chord in under:
                    begin = max(start, chord.start)
                    held = min(end, chord.end) - begin
                    notes += [Note(begin, held, key, force) for key in chord.pitches(symbol, low)]
        start = end
    return notes


def fill_bars(text: str, bars: int, bar_steps: int) -> str:
    """Repeats a line until it is `bars` long, and refuses any bar of the wrong length."""
    written = text.split("|")
    for number, bar in enumerate(written, 1):
        steps = sum(length for _, length, _ in _tokens(bar))
        if steps != bar_steps:
            raise ScoreError(f"bar {number} ({bar.strip()}) has {steps:g} steps, not {bar_steps}")
    if bars % len(written):
        raise ScoreError(f"a line of {len(written)} bars does not fit a section of {bars}")
    return "|".join(written * (bars // len(written)))


def _tokens(text: str) -> Iterator[tuple[str, float, float]]:
    for token in text.split():
        symbols, length, force = _parts(_TOKEN, token)
        yield symbols, float(length or 1), _FORCES[force]


def _parts(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (match := pattern.fullmatch(text)):
        raise ScoreError(f"cannot read {text!r}")
    return match.groups("")
