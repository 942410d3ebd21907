"""The bundled fonts as the page layout needs them: measuring text, and breaking it into lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from game.text.fonts import split_at_breaks, visible

UNITS_PER_EM = 1000
# Shares of the font size, true of both families.
CAP_HEIGHT = 0.7
X_HEIGHT = 0.53

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def one_line(text: str) -> str:
    """A user's text as one line, with no control characters to break a page or command a terminal."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split()))


class Face:
    """One font's widths and outlines, read from a JSON table so that SVG needs no font library."""

    def __init__(self, path: Path) -> None:
        self.name, self.path = path.stem, path
        glyphs = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=dict[str, tuple[int, str]])
        self.advances = {char: advance / UNITS_PER_EM for char, (advance, _) in glyphs.items()}
        # SVG path data, in font units with y upwards.
        self.outlines = {char: outline for char, (_, outline) in glyphs.items()}

    def width(self, text: str, size: float) -> float:
        return sum(map(self.advances.__getitem__, text)) * size

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        """Lines no wider than width. A word is split only if it is too long for a line of its own."""
        lines: list[str] = []
        space, used = self.width(" ", size), 0.0
        for word in split_at_breaks(visible(text)):
            for piece in self._pieces(word, size, width):
                needed = self.width(piece, size)
                if lines and used + space + needed <= width:
                    lines[-1] += f" {piece}"
                    used += space + needed
                else:
                    lines.append(piece)
                    used = needed
        return lines

    def _pieces(self, word: str, size: float, width: float) -> Iterator[str]:
        start, used = 0, 0.0
        for index, char in enumerate(word):
            advance = self.advances[char] * size
            if used + advance > width and index > start:
                yield word[start:index]
                start, used = index, 0.0
            used += advance
        yield word[start:]


@cache
def load_face(path: Path) -> Face:
    return Face(path)
