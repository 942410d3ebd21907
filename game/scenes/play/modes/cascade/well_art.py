"""Images and colours for the well and its gauges."""

import math

import pygame
from pygame import Surface

from game.engine.modes.cascade.side import PowerUp
from game.system.paths import ASSETS
from game.ui.draw import art, shapes
from game.ui.draw.image_cache import image_cache
from game.ui.palette import CREAM, WHITE, Colour, Palette, blend

_SQUASH_STEPS = 3
_GREATEST_SQUASH = 0.18


def well_colour(palette: Palette) -> Colour:
    return palette.backdrop if palette.outline and palette.backdrop else blend(palette.deep, (8, 6, 20), 0.55)


def tile_colour(palette: Palette) -> Colour:
    return WHITE if palette.outline else CREAM if palette.night else palette.paper


def ice_colour(palette: Palette) -> Colour:
    return palette.capsule(2)


def tile_image(letter: str, size: int, fill: Colour, ink: Colour, squash: float = 0) -> Surface:
    image, step = art.tile(letter, size, fill, ink), round(squash * _SQUASH_STEPS)
    return _squashed(image, step) if step else image


def power_image(power: PowerUp, size: int) -> Surface:
    return art.svg(ASSETS / "sprites" / f"power-{power}.svg", size)


@image_cache
def arc(diameter: int, stroke: int, degrees: int, colour: Colour) -> Surface:
    """Part of a ring, clockwise from the top."""
    middle, angle = diameter / 2, math.radians(min(degrees, 359))
    radius = middle - stroke / 2
    end = f"{middle + radius * math.sin(angle):.2f} {middle - radius * math.cos(angle):.2f}"
    path = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(degrees > 180)} 1 {end}"
    body = (
        f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="{stroke}" stroke-linecap="round"/>'
    )
    return shapes.shape(diameter, diameter, body, colour)


@image_cache
def _squashed(image: Surface, step: int) -> Surface:
    share = _GREATEST_SQUASH * step / _SQUASH_STEPS
    return pygame.transform.smoothscale_by(image, (1 + share / 2, 1 - share))
