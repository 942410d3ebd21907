"""Short-lived sprites over a scene: flights, rising text, sparks and confetti. None of them blocks input."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct
from pygame import Rect, Surface

from game.engine.rng import Rng
from game.ui.draw import art, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite, paint_sprites
from game.ui.palette import Colour, shaded
from game.ui.style import Style
from game.ui.tween import Place, between, ease_in_out, ease_out, hop, lerp, overshoot, span

_MOST_EFFECTS = 200


class _Effect(Struct):
    pose: Callable[[float], Sprite]
    duration: float
    age: float
    done: Callable[[], object] | None


class Effects:
    """With reduced motion nothing is shown, and each `done` is called at once."""

    def __init__(self, style: Callable[[], Style]) -> None:
        self._style = style
        self._effects: list[_Effect] = []
        self._rng = Rng(0)

    def play(
        self,
        ms: float,
        pose: Callable[[float], Sprite],
        delay: float = 0,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Shows `pose(progress)` for `ms`, with progress going from 0 to 1."""
        if self._style().motion and len(self._effects) < _MOST_EFFECTS:
            self._effects.append(_Effect(pose, ms, -delay, done))
        elif done:
            done()

    def fly(
        self,
        image: Surface,
        start: Place,
        end: Place,
        ms: float = 700,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Pops an image up at `start`, and throws it to `end`."""
        height = math.dist(start, end) / 6

        def pose(progress: float) -> Sprite:
            flown = ease_in_out(span(progress, 0.25, 1))
            x, y = between(start, end, flown)
            scale = overshoot(span(progress, 0, 0.25)) * lerp(1, 0.6, flown)
            return Sprite(image, (x, y - height * hop(flown)), scale, layer=2)

        self.play(ms, pose, done=done)

    def lettering(self, words: str, size: int = 40, colour: Colour | None = None) -> Surface:
        """Outlined text for an effect. `size` is in units."""
        style = self._style()
        return art.lettering(words, style.px(size), colour or style.palette.accent, style.palette.deep)

    def rise(self, image: Surface, place: Place, ms: float = 900) -> None:
        """Pops an image up, and lets it float upwards and fade."""
        height = self._style().px(56)

        def pose(progress: float) -> Sprite:
            centre = place[0], place[1] - height * ease_out(progress)
            return Sprite(image, centre, overshoot(span(progress, 0, 0.25)), 0, span(progress, 1, 0.7), 2)

        self.play(ms, pose)

    def banner(self, words: str, area: Rect, ms: float = 1300, size: int = 76) -> None:
        """Large words that spring up in the middle of an area, and fade."""
        image = self.lettering(words, size)
        fit = min(1, area.width / max(1, image.width))

        def pose(progress: float) -> Sprite:
            scale = fit * overshoot(span(progress * ms, 0, 260))
            return Sprite(image, area.center, scale, 3, span(progress, 1, 0.82), 3)

        self.play(ms, pose)

    def burst(self, centres: Sequence[Place], colour: Colour, count: int = 18) -> None:
        """Small stars and dots that fly out from the given points."""
        style = self._style()
        images = shapes.icon("star", style.px(20), shaded(colour)), shapes.disc(style.px(10), colour)
        for number in range(count):
            angle, reach = self._between(0, math.tau), style.px(self._between(50, 130))
            throw = math.cos(angle) * reach, math.sin(angle) * reach
            centre, ms = centres[number % len(centres)], self._between(380, 620)
            self._particle(images[number % 2], centre, throw, style.px(70), ms)

    def confetti(self, count: int = 70) -> None:
        """Stars thrown from the window's two bottom corners."""
        style = self._style()
        width, height = style.window
        for number in range(count):
            side, size = number % 2, style.px(18 + 8 * (number % 3))
            throw = self._between(0.05, 0.7) * width * (-1 if side else 1), -self._between(2, 3.6) * height
            image = shapes.icon("star", size, style.palette.capsule(number // 2))
            self._particle(image, (side * width, height), throw, -throw[1] * 0.9, self._between(1500, 2300))

    def clear(self) -> None:
        self._effects = []

    def update(self, ms: float) -> bool:
        """Returns whether anything moved."""
        effects = self._effects
        for effect in effects:
            effect.age += ms
        self._effects = [effect for effect in effects if effect.age < effect.duration]
        for effect in effects:
            if effect.done and effect.age >= effect.duration:
                effect.done()
        return bool(effects)

    def paint(self, canvas: Canvas) -> None:
        paint_sprites(canvas, (e.pose(e.age / e.duration) for e in self._effects if e.age >= 0))

    def _particle(self, image: Surface, start: Place, throw: Place, fall: float, ms: float) -> None:
        def pose(progress: float) -> Sprite:
            x, y = start[0] + throw[0] * progress, start[1] + (throw[1] + fall * progress) * progress
            return Sprite(image, (x, y), 1 if progress < 0.7 else 0.7 if progress < 0.88 else 0.4, layer=1)

        self.play(ms, pose)

    def _between(self, low: float, high: float) -> float:
        return lerp(low, high, self._rng.below(1000) / 1000)
