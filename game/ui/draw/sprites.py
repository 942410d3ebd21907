"""Images placed with a scale, an angle, an alpha and a layer."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw.canvas import Canvas
from game.ui.draw.image_cache import image_cache

# Transforms are rounded to these steps, so that a repeating movement is soon all in the cache.
_SCALE_STEPS, _ALPHA_STEPS = 40, 16


class Sprite(NamedTuple):
    image: Surface
    centre: tuple[float, float]
    scale: float = 1
    angle: float = 0  # degrees, anticlockwise
    alpha: float = 1
    layer: float = 0  # higher is nearer
    mirrored: bool = False

    def paint(self, canvas: Canvas) -> None:
        image, scale = self.image, round(self.scale * _SCALE_STEPS) / _SCALE_STEPS
        angle, alpha = round(self.angle) % 360, round(self.alpha * _ALPHA_STEPS) / _ALPHA_STEPS
        if scale <= 0 or alpha <= 0:
            return
        if self.mirrored:
            image = _mirrored(image)
        if angle or scale != 1:
            image = _transformed(image, scale, angle)
        if alpha < 1:
            image = _faded(image, alpha)
        canvas.centred(image, (round(self.centre[0]), round(self.centre[1])))


def paint_sprites(canvas: Canvas, sprites: Iterable[Sprite]) -> None:
    for sprite in sorted(sprites, key=lambda sprite: sprite.layer):
        sprite.paint(canvas)


def faded(image: Surface, alpha: float) -> Surface:
    """A see-through view of the image. It copies no pixels."""
    view = image.subsurface(image.get_rect())
    view.set_alpha(round(255 * alpha))
    return view


_faded = image_cache(faded)


@image_cache
def _mirrored(image: Surface) -> Surface:
    return pygame.transform.flip(image, True, False)


@image_cache
def _transformed(image: Surface, scale: float, angle: int) -> Surface:
    if angle:
        return pygame.transform.rotozoom(image, angle, scale)
    return pygame.transform.smoothscale_by(image, scale)
