"""Smooth shapes and icons, drawn from vectors at the real pixel size and then cached."""

import io
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pygame

from game.engine.directions import Direction
from game.system.paths import ASSETS
from game.ui.asset_files import AssetFiles
from game.ui.palette import Colour, blend

_GRADIENT_BAND = 3
_files = AssetFiles()


def in_window_order(image: pygame.Surface) -> pygame.Surface:
    """With its channels in the window's own order, which blits several times faster."""
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=128)
def _white(svg: str, size: tuple[int, int]) -> pygame.Surface:
    source = io.BytesIO(svg.replace("currentColor", "#fff").encode())
    return in_window_order(pygame.image.load_sized_svg(source, (max(1, size[0]), max(1, size[1]))))


def _rasterise(svg: str, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Tinting is far quicker than drawing, and each new word brings the same shapes in a new colour."""
    image = _white(svg, size).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def shape(width: int, height: int, body: str, colour: Colour) -> pygame.Surface:
    """`body` is SVG that paints with currentColor."""
    return _rasterise(f'<svg width="{width}" height="{height}">{body}</svg>', (width, height), colour)


@lru_cache(maxsize=256)
def disc(diameter: int, colour: Colour, stroke: int = 0) -> pygame.Surface:
    """A circle, or with a stroke, a ring."""
    diameter = max(1, diameter)
    middle = diameter / 2
    paint = f'fill="none" stroke="currentColor" stroke-width="{stroke}"' if stroke else 'fill="currentColor"'
    circle = f'<circle cx="{middle}" cy="{middle}" r="{middle - stroke / 2}" {paint}/>'
    return shape(diameter, diameter, circle, colour)


@lru_cache(maxsize=128)
def link(direction: Direction, pitch: int, radius: int, colour: Colour) -> pygame.Surface:
    """A capsule from one cell's centre to its neighbour's. Links overlap into lines and ribbons."""
    down, right = direction
    x, y = radius + pitch * (right < 0), radius + pitch * (down < 0)
    body = (
        f'<path d="M{x} {y}l{right * pitch} {down * pitch}" fill="none" stroke="currentColor"'
        f' stroke-width="{2 * radius}" stroke-linecap="round"/>'
    )
    return shape(2 * radius + pitch * abs(right), 2 * radius + pitch * abs(down), body, colour)


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    def load(path: Path) -> pygame.Surface:
        return _rasterise(path.read_text(encoding="utf-8"), (size, size), colour)

    return _files.open(ASSETS / "sprites" / f"{name}.svg", load) or disc(size, colour)


def gradient(size: tuple[int, int], colours: Sequence[Colour]) -> pygame.Surface:
    """Evenly spaced colours, from the top down."""
    image, (width, height) = pygame.Surface(size, depth=32), size
    for top in range(0, height, _GRADIENT_BAND):
        stop, share = divmod(top * (len(colours) - 1) / height, 1)
        image.fill(blend(colours[int(stop)], colours[int(stop) + 1], share), (0, top, width, _GRADIENT_BAND))
    return image


def forget() -> None:
    """Frees what was drawn for a size or theme that is gone."""
    for cached in (_white, disc, link, icon):
        cached.cache_clear()
