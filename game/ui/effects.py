"""Decoration: sparks, confetti and small timed movements. None of it carries information of its own."""

import math
from collections.abc import Sequence

from msgspec import Struct

from game.engine.rng import Rng
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import Style

_MOST_SPARKS = 180


class Timer:
    """Runs once for a set time."""

    def __init__(self, duration_ms: float) -> None:
        self._duration, self._left = duration_ms, 0.0

    def start(self) -> None:
        self._left = self._duration

    def stop(self) -> None:
        self._left = 0

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def progress(self) -> float:
        """From 0 to 1, and 1 at rest."""
        return 1 - self._left / self._duration

    def update(self, ms: float) -> bool:
        """Whether it moved."""
        was_running, self._left = self.running, max(0, self._left - ms)
        return was_running


class _Spark(Struct):
    x: float
    y: float
    # Pixels a millisecond.
    across: float
    down: float
    gravity: float
    size: int
    colour: Colour
    life: float


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._rng = Rng(0)

    def burst(self, style: Style, centres: Sequence[tuple[int, int]], colour: Colour) -> None:
        for number in range(22):
            x, y = centres[number % len(centres)]
            angle, speed = self._between(0, math.tau), self._between(0.12, 0.38) * style.unit
            shade = style.palette.strong(colour) if number % 3 else style.palette.highlight
            across, down = math.cos(angle) * speed, math.sin(angle) * speed
            life = self._between(300, 560)
            self._add(style, _Spark(x, y, across, down, style.unit / 1800, style.px(8), shade, life))

    def celebrate(self, style: Style, count: int = 110) -> None:
        """Confetti from the two bottom corners."""
        width, height = style.window
        for number in range(count):
            side = number % 2
            across = self._between(0.05, 0.55) * width / 1200 * (-1 if side else 1)
            down = -self._between(0.9, 1.9) * height / 1000
            size, life = style.px(12 + 6 * (number % 3)), self._between(1500, 2300)
            colour = style.palette.capsule(number // 2)
            self._add(style, _Spark(side * width, height, across, down, height / 550_000, size, colour, life))

    def update(self, ms: float) -> bool:
        """Whether anything moved."""
        moving = bool(self._sparks)
        for spark in self._sparks:
            spark.down += spark.gravity * ms
            spark.x += spark.across * ms
            spark.y += spark.down * ms
            spark.life -= ms
        self._sparks = [spark for spark in self._sparks if spark.life > 0]
        return moving

    def paint(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            size = spark.size if spark.life > 160 else spark.size // 2
            canvas.disc((round(spark.x), round(spark.y)), size, spark.colour)

    def _add(self, style: Style, spark: _Spark) -> None:
        if style.motion and len(self._sparks) < _MOST_SPARKS:
            self._sparks.append(spark)

    def _between(self, low: float, high: float) -> float:
        return low + (high - low) * self._rng.below(1000) / 1000
