"""The small things that move in a world. Each one's place is a function of the time alone."""

from collections.abc import Iterator

from pygame import Surface

from game.content.worlds import Ambient, art_file
from game.engine.rng import Rng
from game.ui.draw import art
from game.ui.draw.sprites import Sprite
from game.ui.palette import WHITE
from game.ui.scenery.backdrop import Backdrop
from game.ui.tween import lerp, span, wave


def ambient_sprites(backdrop: Backdrop, motion: bool) -> Iterator[AmbientSprite]:
    time_of_day = "night" if backdrop.night else "day"
    for group, ambient in enumerate(backdrop.scenery.ambient):
        if ambient.when in (None, time_of_day) and (motion or ambient.fixture):
            for number in range(ambient.count):
                yield AmbientSprite(backdrop, ambient, number, Rng(group, number))


class AmbientSprite:
    def __init__(self, backdrop: Backdrop, ambient: Ambient, number: int, rng: Rng) -> None:
        self._across, self._down, size, pace = (rng.below(1000) / 1000 for _ in range(4))
        self._motion, self._reverse = ambient.motion, ambient.reverse
        self._phase = (number + self._down) / ambient.count
        self._period_ms = ambient.seconds * lerp(850, 1150, pace)
        scale, view = backdrop.scale, backdrop.view
        x, y, width, height = ambient.area
        self._area = (x - view.x) * scale, (y - view.y) * scale, width * scale, height * scale
        self._size = round(lerp(*ambient.size, size) * scale)
        tint = WHITE if ambient.when else backdrop.tint
        self._image: Surface = art.svg(art_file(backdrop.world, ambient.sprite), self._size, tint)

    def at(self, ms: float) -> Sprite:
        (left, top, width, height), size, image = self._area, self._size, self._image
        turns = ms / self._period_ms + self._phase
        x, y, lap = left + width * self._across, top + height * self._down, turns % 1
        match self._motion:
            case "drift":
                x = left - size + (width + 2 * size) * (1 - lap if self._reverse else lap)
                return Sprite(image, (x, y + size * 0.06 * wave(turns * 9)))
            case "rise" | "fall":
                y = top + height * (lap if self._motion == "fall" else 1 - lap)
                alpha = span(min(lap, 1 - lap), 0, 0.12)
                return Sprite(image, (x + size * 0.5 * wave(turns * 3), y), alpha=alpha)
            case "sway":
                return Sprite(image, (x - size * 0.04 * wave(turns), y), angle=5 * wave(turns))
            case "twinkle":
                return Sprite(image, (x, y), scale=0.7 + 0.3 * wave(turns))
            case "flutter":
                x += min(width / 2, size * 3) * wave(turns / 2)
                return Sprite(image, (x, y + min(height / 2, size) * wave(turns * 1.3)))
            case "bob":
                return Sprite(image, (x, y + size * 0.2 * wave(turns)))
            case "spin":
                return Sprite(image, (x, y), angle=-360 * lap)
