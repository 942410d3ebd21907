"""The bundled fonts as the page layout needs them: measuring text, and breaking it into lines."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import msgspec
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from game.fonts import visible

UNITS_PER_EM = 1000
# Shares of the font size, true of both families.
CAP_HEIGHT = 0.7
X_HEIGHT = 0.53


class Face:
    """One font file."""

    def __init__(self, path: Path) -> None:
        self.name, self._path = path.stem, path
        self.font = TTFont(self.name, str(path))
        pdfmetrics.registerFont(self.font)
        self.advances: dict[str, float] = {
            chr(code): width / UNITS_PER_EM for code, width in self.font.face.charWidths.items()
        }

    @cached_property
    def outlines(self) -> dict[str, str]:
        """Each character as SVG path data, in font units with y upwards. The font's builder writes them."""
        return msgspec.json.decode(self._path.with_suffix(".json").read_bytes(), type=dict[str, str])

    def width(self, text: str, size: float) -> float:
        return sum(map(self.advances.__getitem__, text)) * size

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        """Lines no wider than width. A word is split only if it is too long for a line of its own."""
        lines: list[str] = []
        space, used = self.width(" ", size), 0.0
        for word in visible(text).split():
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
