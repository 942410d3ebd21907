"""Smooth shapes and icons, drawn from vectors at the real pixel size and then cached."""

import io
from functools import lru_cache

import pygame

from game.engine.directions import Direction
from game.system.paths import ASSETS
from game.ui.palette import Colour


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


def _shape(width: int, height: int, body: str, colour: Colour) -> pygame.Surface:
    return _rasterise(f'<svg width="{width}" height="{height}">{body}</svg>', (width, height), colour)


@lru_cache(maxsize=256)
def disc(diameter: int, colour: Colour, stroke: int = 0) -> pygame.Surface:
    """A circle, or with a stroke, a ring."""
    diameter = max(1, diameter)
    middle = diameter / 2
    paint = f'fill="none" stroke="currentColor" stroke-width="{stroke}"' if stroke else 'fill="currentColor"'
    circle = f'<circle cx="{middle}" cy="{middle}" r="{middle - stroke / 2}" {paint}/>'
    return _shape(diameter, diameter, circle, colour)


@lru_cache(maxsize=128)
def link(direction: Direction, pitch: int, radius: int, colour: Colour) -> pygame.Surface:
    """A capsule from one cell's centre to its neighbour's. Links overlap into lines and ribbons."""
    down, right = direction
    x, y = radius + pitch * (right < 0), radius + pitch * (down < 0)
    body = (
        f'<path d="M{x} {y}l{right * pitch} {down * pitch}" fill="none" stroke="currentColor"'
        f' stroke-width="{2 * radius}" stroke-linecap="round"/>'
    )
    return _shape(2 * radius + pitch * abs(right), 2 * radius + pitch * abs(down), body, colour)


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    return _rasterise((ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8"), (size, size), colour)


def backdrop(size: tuple[int, int], colours: tuple[Colour, Colour, Colour]) -> pygame.Surface:
    """A soft wash with a glow in two corners."""
    first, middle, last = colours
    seed = pygame.Surface((3, 3), depth=32)
    seed.fill(middle)
    seed.set_at((0, 0), first)
    seed.set_at((2, 2), last)
    # Enlarging in two steps keeps the costly smooth one small; the second is too fine to see.
    return pygame.transform.scale(pygame.transform.smoothscale(seed, (320, 240)), size)


def forget() -> None:
    """Frees what was drawn for a size or theme that is gone."""
    for cached in (_white, disc, link, icon):
        cached.cache_clear()
