"""Draws a pointer, the arrow keys, a gamepad or a switch, with one control pressed."""

from typing import Literal, override

from pygame import Rect

from game.engine.directions import DIRECTION_NAMES
from game.input.actions import Point
from game.system.paths import ASSETS
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import WHITE, Colour, Palette, rgb, shaded
from game.ui.prompts import Glyph
from game.ui.style import Type
from game.ui.widgets.base import Widget

type Hand = Literal["mouse", "touch", "keyboard", "pad", "switch"]

_PLASTIC, _RUBBER = rgb(0x4A5684), rgb(0x1C2540)
# Each arrow key's column, row and the angle of its arrow.
_ARROW_KEYS = {"up": (1, 0, 90), "left": (0, 1, 180), "down": (1, 1, 270), "right": (2, 1, 0)}
_TILTS = {name: direction for direction, name in DIRECTION_NAMES.items()}


class PadPicture(Widget):
    """A pad on which one control is shown pressed."""

    def __init__(self, pressed: str) -> None:
        super().__init__()
        self._pressed = pressed

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(190)

    @override
    def paint(self, canvas: Canvas) -> None:
        rect = self.rect.move_to(width=self.style.px(270), centerx=self.rect.centerx)
        _paint_pad(canvas, self.style.palette, rect, self._pressed, Glyph("A"))


def paint_pointer(canvas: Canvas, palette: Palette, hand: Hand, tip: Point, pitch: int, down: bool) -> None:
    """Both drawings have their tip at the top left. It is held off centre, so the letter stays readable."""
    if down:
        canvas.disc(tip, pitch + pitch // 8, palette.highlight, max(2, pitch // 16))
    image = art.svg(ASSETS / "sprites" / f"pointer-{hand}.svg", pitch * (13 if hand == "touch" else 8) // 10)
    offset = pitch // (10 if down else 5)
    canvas.image(image, tip[0] + offset - image.width // 8, tip[1] + offset)


def paint_device(
    canvas: Canvas, palette: Palette, hand: Hand, rect: Rect, pressed: str, confirm: Glyph
) -> None:
    if hand == "pad":
        _paint_pad(canvas, palette, rect, pressed, confirm)
    elif hand == "switch":
        _paint_switch(canvas, palette, rect, bool(pressed))
    else:
        _paint_keys(canvas, palette, rect, pressed, confirm)


def _paint_keys(canvas: Canvas, palette: Palette, rect: Rect, pressed: str, confirm: Glyph) -> None:
    side = rect.height // 3
    left = rect.centerx - side * 3 // 2
    for name, (col, row, angle) in _ARROW_KEYS.items():
        key = Rect(left + col * side, rect.y + row * side, side, side)
        face, ink = _paint_key(canvas, palette, key, name == pressed)
        Sprite(art.svg(ASSETS / "sprites" / "right.svg", side // 2, ink), face.center, angle=angle).paint(
            canvas
        )
    face, ink = _paint_key(
        canvas, palette, Rect(left, rect.y + 2 * side, 3 * side, side), pressed == "confirm"
    )
    canvas.text(confirm.name, face, Type(side * 55 // 100, "semibold"), ink, "centre")


def _paint_key(canvas: Canvas, palette: Palette, place: Rect, down: bool) -> tuple[Rect, Colour]:
    """Returns its face, and the colour for what is printed on it."""
    lip = max(2, place.height // 9)
    key = place.inflate(-lip, -lip)
    if not down:
        return canvas.raised_box(key, _PLASTIC, 2 * lip, lip), WHITE
    face = key.move_to(height=key.height - lip).move(0, lip)
    canvas.box(face, palette.accent, 2 * lip)
    return face, palette.ink


def _paint_pad(canvas: Canvas, palette: Palette, rect: Rect, pressed: str, confirm: Glyph) -> None:
    unit = rect.width / 20

    def at(x: float, y: float) -> Point:
        return round(rect.centerx + x * unit), round(rect.centery + y * unit)

    def size(units: float) -> int:
        return 2 * round(units * unit / 2)

    for drop, colour in ((0.7, shaded(_PLASTIC)), (0, _PLASTIC)):
        canvas.box(Rect(at(-10, -6.5 + drop), (size(20), size(10))), colour, size(4.5))
        for x in (-10, 4):
            canvas.box(Rect(at(x, -2 + drop), (size(6), size(8))), colour, size(3))
    down, right = _TILTS.get(pressed, (0, 0))
    canvas.disc(at(-5, -1.5), size(7), _RUBBER)
    canvas.disc(
        at(-5 + 1.6 * right, -1.5 + 1.6 * down), size(4.6), palette.accent if down or right else WHITE
    )
    canvas.disc(at(7.2, -3.7), size(2.8), palette.accent if pressed == "back" else _RUBBER)
    canvas.disc(at(0, -4.6), size(1.8), palette.accent if pressed in ("pause", "hint") else _RUBBER)
    button = at(4, -0.8)
    if pressed == "confirm":
        canvas.disc(button, size(7.6), WHITE, max(2, size(0.5)))
    canvas.disc(button, size(5.6), palette.accent if pressed == "confirm" else palette.capsule(4))
    if confirm.icon:
        canvas.icon(confirm.icon, button, size(3.6), palette.ink)
    else:
        face = Rect(0, 0, size(5.4), size(5.4)).move_to(center=button)
        canvas.text(confirm.name, face, Type(size(3.8), "extrabold"), palette.ink, "centre")


def _paint_switch(canvas: Canvas, palette: Palette, rect: Rect, down: bool) -> None:
    size, (x, y) = rect.height * 3 // 4, rect.center
    colour = palette.accent if down else palette.alarm
    canvas.disc((x, y), size * 5 // 4, _PLASTIC)
    canvas.disc((x, y), size, shaded(colour))
    canvas.disc((x, y if down else y - size // 10), size, colour)
