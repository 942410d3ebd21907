"""Each world's border, drawn from the sheet.toml in its folder."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path as FilePath
from typing import Annotated

from msgspec import Meta, Struct

from game.content.data_files import mistake_in, read_toml
from game.content.pictures import picture_ids
from game.engine.limits import InputError, quoted
from game.export.drawings import floating, standing
from game.export.outlines import circle
from game.export.page_elements import PAPER, Drawing, Fill, Line, Stamp
from game.export.paths import Path, Point, parse_path, transformed
from game.export.printing import PAPERS, PLAIN, Paper
from game.system.paths import ASSETS

type _Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]

# From the paper's edge: to the middle of the patterned edge, and to the bottom of the scene.
EDGE_INSET, SCENE_INSET = 34.0, 38.0
CORNER_SIZE = 66.0
# The box in which a scene is drawn. It is stretched sideways to suit the paper.
SCENE_WIDTH, SCENE_HEIGHT = 540.0, 90.0
_SCENE_MARGIN = 26.0
_LINE_WIDTH = 1.2


class LineArt(Struct, frozen=True, forbid_unknown_fields=True):
    lines: str = ""  # SVG path data
    shapes: str = ""  # the same, filled with the tint
    circles: tuple[tuple[float, float, float], ...] = ()  # x, y and radius


class Edge(LineArt, frozen=True):
    """One repeat of the pattern: x runs along the edge from 0 to `length`, and y inwards from -9 to 9."""

    length: Annotated[float, Meta(ge=5)] = 30.0


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    picture: str
    at: tuple[float, float]  # the middle of its bottom edge
    size: float
    mirrored: bool = False


class Scene(LineArt, frozen=True):
    figures: tuple[Figure, ...] = ()


class Border(Struct, frozen=True, forbid_unknown_fields=True):
    dark: _Colour  # of pictures and headings
    line: _Colour
    tint: _Colour
    corners: tuple[str, str]  # the pictures at the top left and the top right
    edge: Edge
    scene: Scene


@cache
def border_names() -> tuple[str, ...]:
    """The ids of the worlds that have a border."""
    return tuple(sorted(path.parent.name for path in (ASSETS / "worlds").glob("*/sheet.toml")))


@cache
def load_border(world: str) -> Border:
    if world not in border_names():
        raise InputError(
            "there is no border called {name}: choose from {names}",
            name=quoted(world),
            names=", ".join((PLAIN, *border_names())),
        )
    return read_border(ASSETS / "worlds" / world / "sheet.toml")


def read_border(path: FilePath) -> Border:
    """Raises InputError, naming the file and the field, if the file has a mistake."""
    border = read_toml(path, Border)
    pictures = {"corners": border.corners, "scene.figures": [each.picture for each in border.scene.figures]}
    for field, ids in pictures.items():
        if unknown := set(ids).difference(picture_ids()):
            raise mistake_in(path, f"{field}: there is no picture called {min(unknown)!r}")
    for field, art in (("edge", border.edge), ("scene", border.scene)):
        try:
            parse_path(art.lines + art.shapes)
        except ValueError as error:
            raise mistake_in(path, f"{field}: {error}") from None
    return border


@cache
def border_drawing(world: str, paper: Paper) -> Drawing:
    """A pattern along the top and sides, a picture in each top corner, and a scene along the bottom."""
    border, (width, height) = load_border(world), PAPERS[paper]
    left, right, top = EDGE_INSET, width - EDGE_INSET, EDGE_INSET
    corner, gap = _SCENE_MARGIN + CORNER_SIZE / 2, _SCENE_MARGIN + CORNER_SIZE + 6
    scene_top = height - SCENE_INSET - SCENE_HEIGHT
    stretch = (width - 2 * _SCENE_MARGIN) / SCENE_WIDTH

    def in_scene(x: float, y: float) -> Point:
        return _SCENE_MARGIN + x * stretch, scene_top + y

    marks = [
        *_edge(border, width - 2 * gap, lambda x, y: (gap + x, top + y)),
        *_edge(border, scene_top - gap, lambda x, y: (left + y, scene_top - x)),
        *_edge(border, scene_top - gap, lambda x, y: (right - y, scene_top - x)),
        *_line_art(border.scene, border, [in_scene]),
        *(
            standing(f.picture, *in_scene(*f.at), f.size, border.dark, f.mirrored)
            for f in border.scene.figures
        ),
        # Most pictures face left, so the left one is mirrored to face the title.
        floating(border.corners[0], corner, corner, CORNER_SIZE, border.dark, mirrored=True),
        floating(border.corners[1], width - corner, corner, CORNER_SIZE, border.dark),
    ]
    return Drawing(f"border-{world}-{paper}", marks)


def _edge(
    border: Border, length: float, place: Callable[[float, float], Point]
) -> Iterator[Line | Fill | Stamp]:
    """A whole number of repeats, stretched a little to fill the length."""
    count = max(1, round(length / border.edge.length))
    stretch = length / count / border.edge.length

    def repeat(number: int) -> Callable[[float, float], Point]:
        return lambda x, y: place((number * border.edge.length + x) * stretch, y)

    return _line_art(border.edge, border, [repeat(number) for number in range(count)])


def _line_art(
    art: LineArt, border: Border, places: list[Callable[[float, float], Point]]
) -> Iterator[Line | Fill | Stamp]:
    def copies(data: str) -> Path:
        path = parse_path(data)
        return [step for place in places for step in transformed(path, place)]

    rounds = [step for place in places for x, y, r in art.circles for step in ((), *circle(place(x, y), r))]
    for path, fill in ((copies(art.lines), ""), (copies(art.shapes), border.tint), (rounds, PAPER)):
        if path and fill:
            yield Fill(path, fill)
        if path:
            yield Line(path, _LINE_WIDTH, border.line)
