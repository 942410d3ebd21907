"""What a page is made of. Lengths are in points, from the top left; a grey runs from 0, black, to 1."""

from collections.abc import Sequence
from typing import NamedTuple

from game.export.typeface import Face

Point = tuple[float, float]
# One point is a straight line to it; three are a cubic curve. A path starts at its first step's point.
Step = tuple[Point, ...]
Path = list[Step]

INK = 0.0
SOFT_INK = 0.3


class Text(NamedTuple):
    """One line of text, from the left end of its baseline."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    grey: float = INK


class Line(NamedTuple):
    path: Path
    width: float
    grey: float = INK
    # The length of a dash and of a gap; 0 for a solid line.
    dash: float = 0.0


class Fill(NamedTuple):
    path: Path
    grey: float


PageElement = Text | Line | Fill


class Band(NamedTuple):
    """Marks that stay together on one page, measured from their own top left."""

    height: float
    marks: Sequence[PageElement] = ()


class Placed(NamedTuple):
    x: float
    y: float
    band: Band


class Page(NamedTuple):
    # What tells this page's file from the others, such as "-02-key".
    suffix: str
    width: float
    height: float
    bands: list[Placed]


def rule(left: float, right: float, y: float, width: float = 0.7) -> Line:
    return Line([((left, y),), ((right, y),)], width, SOFT_INK)


def centred(x: float, y: float, text: str, face: Face, size: float, grey: float = INK) -> Text:
    return Text(x - face.width(text, size) / 2, y, text, face, size, grey)
