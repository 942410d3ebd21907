"""The key of a piece of music, and the notes that a selection plays in it."""

from typing import Annotated, Literal

import msgspec

SCALES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "hijaz": (0, 1, 4, 5, 7, 8, 10),
}
# The MIDI keys that have a sample: enough for two octaves above any tonic.
SELECTION_NOTES = range(58, 94)

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    """Semitones above C, for a name such as "F#" or "Bb"."""
    return (_LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


class Key(msgspec.Struct, frozen=True):
    tonic: Annotated[str, msgspec.Meta(pattern=r"^[A-G][#b]?\Z")] = "C"
    scale: Literal["major", "minor", "dorian", "lydian", "hijaz"] = "major"

    def note(self, degree: int) -> int:
        """The MIDI key `degree` steps up the scale. Past two octaves, it climbs the upper one again."""
        intervals = SCALES[self.scale]
        size = len(intervals)
        if degree > 2 * size:
            degree = size + 1 + (degree - 1) % size
        octave, step = divmod(degree, size)
        lowest = SELECTION_NOTES.start
        return lowest + (pitch_class(self.tonic) - lowest) % 12 + 12 * octave + intervals[step]
