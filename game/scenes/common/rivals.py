"""The rivals' faces."""

from typing import Literal

from pygame import Rect

from game.system.paths import ASSETS
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.style import Style
from game.ui.tween import wave

type Mood = Literal["thinking", "happy", "cross"]

# How fast each mood bobs, in turns a second, and how far, as a share of the face's height.
_BOBS: dict[Mood, tuple[float, float]] = {"thinking": (0.4, 0.02), "happy": (2, 0.05), "cross": (0, 0)}


def paint_rival(canvas: Canvas, style: Style, name: str, mood: Mood, rect: Rect) -> None:
    """The rival looks over the bottom edge of `rect`, and is as tall as it."""
    stem = name if mood == "thinking" else f"{name}-{mood}"
    speed, depth = _BOBS[mood]
    sunk = depth * (1 + wave(speed * style.clock.ms / 1000)) * rect.height if style.motion else 0
    image = art.svg(ASSETS / "rivals" / f"{stem}.svg", min(rect.size))
    with canvas.clipped(rect):
        Sprite(image, (rect.centerx, rect.bottom - image.height / 2 + sunk)).paint(canvas)
