"""The pictures of found words, living in the world: each swims, walks, flies, floats or stands."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, override

from pygame import Surface

from game.content.pictures import Picture
from game.content.worlds import art_file
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite, paint_sprites
from game.ui.scenery.backdrop import Backdrop
from game.ui.tween import Place, hop, lerp, span, wave
from game.ui.widgets.base import Widget

MOST_RESIDENTS = 18
# Shares of the width, each as far as can be from those before it.
_SPOTS = 1, 0, 0.5, 0.76, 0.24, 0.9, 0.1, 0.63, 0.37, 0.96, 0.04
# Keeps the residents out of step with each other.
_GOLDEN = 0.618034
_SMALLEST, _LARGEST = 52, 108
_LANDING_MS = 380
_GROUND_ROWS = 3


class Resident(NamedTuple):
    """Without a picture, it is one of the world's own sprouts."""

    picture: Picture | None
    number: int
    # When it joins the scene, on the ambient clock. Until then it is on its way.
    arrives: float = -math.inf


class Habitat(Widget):
    """`expected` is how many residents there will be in the end, so that none need shrink as others come."""

    def __init__(
        self, residents: Sequence[Resident], backdrop: Callable[[], Backdrop], expected: int, inset: int = 0
    ) -> None:
        """`inset` keeps that many units of the ground free on the left."""
        super().__init__()
        self.residents, self._backdrop, self._expected, self._inset = residents, backdrop, expected, inset

    @property
    def size(self) -> int:
        style, area = self.style, self.rect.width * self.rect.height
        units = math.sqrt(area / (min(self._expected, MOST_RESIDENTS) + 2)) * 0.86 / style.unit
        return min(style.px(max(_SMALLEST, min(_LARGEST, units // 8 * 8))), self.rect.height)

    def image_of(self, resident: Resident) -> Surface | None:
        backdrop, size = self._backdrop(), max(8, self.size)
        if resident.picture:
            return art.sticker(resident.picture.id, size)
        sprouts = backdrop.scenery.sprouts
        if not sprouts:
            return None
        return art.svg(art_file(backdrop.world, sprouts[resident.number % len(sprouts)]), size * 9 // 10)

    def place_of(self, resident: Resident) -> Place:
        """Where it will be as it arrives."""
        sprites = dict(zip(self.residents, self._sprites(resident.arrives), strict=True))
        sprite = sprites.get(resident)
        return sprite.centre if sprite else self.rect.center

    @override
    def paint(self, canvas: Canvas) -> None:
        style = self.style
        if self.rect.height < style.px(_SMALLEST) or self.rect.width < 2 * style.px(_SMALLEST):
            return
        now, sprites = style.clock.ms, []
        for resident, sprite in zip(self.residents, self._sprites(now if style.motion else 0), strict=True):
            if sprite and (now >= resident.arrives or not style.motion):
                bounce = hop(span(now - resident.arrives, 0, _LANDING_MS)) if style.motion else 0
                sprites.append(sprite._replace(scale=1 + round(bounce * 3) / 15))
        paint_sprites(canvas, sprites)

    def _sprites(self, ms: float) -> list[Sprite | None]:
        backdrop, counts, sprites = self._backdrop(), [0, 0], []
        for resident in self.residents:
            moves = resident.picture.moves if resident.picture else "stand"
            aloft = moves in ("fly", "float") or (moves == "swim" and backdrop.scenery.water)
            image, place = self.image_of(resident), counts[aloft]
            counts[aloft] += 1
            placed = self._aloft if aloft else self._on_ground
            sprites.append(None if image is None else placed(resident, image, place, ms))
        return sprites

    def _aloft(self, resident: Resident, image: Surface, place: int, ms: float) -> Sprite:
        rect, size = self.rect, self.size
        turns = ms / (11_000 + 1_700 * (place % 4)) + place * _GOLDEN
        drifts = resident.picture is not None and resident.picture.moves == "float"
        reach = size * (0.12 if drifts else 0.5)
        x = lerp(rect.x + size / 2 + reach, rect.right - size / 2 - reach, _SPOTS[place % len(_SPOTS)])
        lowest = max(rect.y + size * 0.6, rect.bottom - size * 1.7)
        y = lerp(rect.y + size * 0.6, lowest, (0.25 + place * 0.41) % 1)
        centre = x + reach * wave(turns), y + size * 0.09 * wave(turns * 4)
        return Sprite(image, centre, layer=-1, mirrored=not drifts and _is_turned(resident, turns))

    def _on_ground(self, resident: Resident, image: Surface, place: int, ms: float) -> Sprite:
        rect, size = self.rect, self.size
        moves = resident.picture.moves if resident.picture else "stand"
        turns = ms / (13_000 + 1_900 * (place % 4)) + place * _GOLDEN
        reach = size * 0.25 if moves in ("walk", "swim") else 0
        left = rect.x + min(self.style.px(self._inset), rect.width // 2) + size / 2
        x = lerp(left + reach, rect.right - size / 2 - reach, _SPOTS[place % len(_SPOTS)])
        top, bottom = self._backdrop().ground
        bottom = min(rect.bottom, max(bottom, rect.y + size))
        top = max(rect.y + size, min(top - size * 0.3, bottom))
        feet = lerp(bottom, top, place % _GROUND_ROWS / (_GROUND_ROWS - 1))
        step = size * 0.045 * abs(wave(ms / 1100 + place * _GOLDEN)) if reach else 0
        centre = x + reach * wave(turns), feet - image.height / 2 - step
        return Sprite(image, centre, layer=feet, mirrored=bool(reach) and _is_turned(resident, turns))


def _is_turned(resident: Resident, turns: float) -> bool:
    """Whether its picture must be mirrored to face the way that it is going."""
    faces = resident.picture.faces if resident.picture else "front"
    return faces == ("left" if wave(turns + 0.25) > 0 else "right")
