"""What a page is made of. Lengths are in points, from the top left. Colours are written #rrggbb."""

from collections.abc import Sequence
from typing import NamedTuple

from game.export.paths import Path
from game.export.typeface import Face

INK, SOFT_INK, PAPER = "#000000", "#4d4d4d", "#ffffff"


class Text(NamedTuple):
    """One line of text, from the left end of its baseline."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    colour: str = INK


class Line(NamedTuple):
    path: Path
    width: float
    colour: str = INK
    # The length of a dash and of a gap; 0 for a solid line.
    dash: float = 0.0


class Fill(NamedTuple):
    path: Path
    colour: str


class Drawing(NamedTuple):
    """Shapes that many pages may use. A PDF stores them once, so the name must identify them."""

    name: str
    marks: Sequence[Line | Fill | Stamp]


class Stamp(NamedTuple):
    """A drawing, with its origin at (x, y)."""

    drawing: Drawing
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    mirrored: bool = False


type PageElement = Text | Line | Fill | Stamp


class Band(NamedTuple):
    """Marks that stay together on one page, measured from their own top left. Text goes over the rest."""

    height: float
    marks: Sequence[PageElement] = ()


class Placed(NamedTuple):
    x: float
    y: float
    band: Band


class Page(NamedTuple):
    # What the page adds to its file's name, such as "-02-key".
    suffix: str
    width: float
    height: float
    bands: list[Placed]
    # Its entry in a PDF viewer's outline, if it has one.
    bookmark: str = ""


def rule(left: float, right: float, y: float, width: float = 0.7, colour: str = SOFT_INK) -> Line:
    return Line([((left, y),), ((right, y),)], width, colour)


def centred(x: float, y: float, text: str, face: Face, size: float, colour: str = INK) -> Text:
    return Text(x - face.width(text, size) / 2, y, text, face, size, colour)


def flush_right(x: float, y: float, text: str, face: Face, size: float, colour: str = INK) -> Text:
    return Text(x - face.width(text, size), y, text, face, size, colour)
