"""Reads a score.toml, and performs it as notes timed in seconds."""

import random
from collections.abc import Iterator
from pathlib import Path

import msgspec

from game.ui.audio.key import Key
from tools.music.instruments import DRUMS, PROGRAMS
from tools.music.notation import Chord, Note, ScoreError, fill_bars, midi_key, read_chords, read_notes

_LOOSENESS_SECONDS = 0.009
_BREATH_SECONDS = 0.025


class Part(msgspec.Struct, forbid_unknown_fields=True):
    level: float = 0  # loudness in dB, against the other parts
    pan: float = 0  # from -1, left, to 1
    wet: float = 1  # multiplies the score's reverb
    low: str = "g3"  # chord symbols are voiced upwards from here
    tone: float = 11_000  # treble above this many hertz is softened
    octave: int = 0
    hold: float = 1  # multiplies each note's length: under 1 is staccato, over 1 rings on
    line: str = ""  # what it plays in a section whose band lists it


class Section(msgspec.Struct, forbid_unknown_fields=True):
    chords: str
    band: list[str] = []
    play: dict[str, str] = {}  # for each instrument, a line or the name of one


class Score(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    tempo: float  # beats a minute
    parts: dict[str, Part]
    sections: list[Section]
    key: Key | None = None
    lines: dict[str, str] = {}
    beats: int = 4  # in a bar
    steps: int = 2  # in a beat
    swing: float = 0  # how late every second step is, in steps
    loudness: float = -20  # in LUFS
    reverb: float = 0.3
    reverb_seconds: float = 1.8

    @property
    def bar_steps(self) -> int:
        return self.beats * self.steps

    @property
    def seconds(self) -> float:
        return self._time(sum(chords[-1].end for _, chords in self._harmony()))

    def perform(self) -> dict[str, list[Note]]:
        """Each instrument's notes, with the small, repeatable unevenness of a player."""
        chance = random.Random(self.title)
        played: dict[str, list[Note]] = {name: [] for name in self.parts}
        offset = 0.0
        for number, (section, chords) in enumerate(self._harmony(), 1):
            for name in dict.fromkeys([*section.band, *section.play]):
                try:
                    notes = self._written(name, section, chords)
                except ScoreError as error:
                    raise ScoreError(f"section {number}, {name}: {error}") from None
                played[name] += [self._play(self.parts[name], note, offset, chords, chance) for note in notes]
            offset += chords[-1].end
        return {name: notes for name, notes in played.items() if notes}

    def _harmony(self) -> Iterator[tuple[Section, list[Chord]]]:
        for section in self.sections:
            yield section, read_chords(self.lines.get(section.chords, section.chords), self.bar_steps)

    def _written(self, name: str, section: Section, chords: list[Chord]) -> list[Note]:
        if name not in self.parts or name not in PROGRAMS | DRUMS:
            raise ScoreError("it must be under [parts] and in tools/music/instruments.py")
        part = self.parts[name]
        line = section.play.get(name, part.line)
        text = fill_bars(self.lines.get(line, line), round(chords[-1].end / self.bar_steps), self.bar_steps)
        return read_notes(text, DRUMS.get(name, ()), chords, midi_key(part.low))

    def _play(
        self, part: Part, note: Note, offset: float, chords: list[Chord], chance: random.Random
    ) -> Note:
        written_end = note.start + note.length
        # A note may ring on, but not into the next chord.
        chord_end = next(chord.end for chord in chords if chord.end >= written_end)
        start = self._time(offset + note.start) + chance.uniform(0, _LOOSENESS_SECONDS)
        end = self._time(offset + min(note.start + note.length * part.hold, chord_end)) - _BREATH_SECONDS
        stress = 1.06 if note.start % self.bar_steps == 0 else 0.93 if note.start % self.steps else 1
        force = note.force * stress * chance.uniform(0.96, 1.04)
        return Note(start, max(end - start, _BREATH_SECONDS), note.pitch + 12 * part.octave, force)

    def _time(self, step: float) -> float:
        lateness = self.swing * (1 - abs(step % 2 - 1))
        return (step + lateness) * 60 / self.tempo / self.steps


def read_score(path: Path) -> Score:
    return msgspec.toml.decode(path.read_bytes(), type=Score)
