"""Which key or button does what, shown as the device in hand shows it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.input.actions import Device
from game.input.devices import Devices
from game.storage.settings import PadStyle
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import CAPTION
from game.ui.widgets.base import Widget

_SHAPES = ("Cross", "Circle", "Square", "Triangle")
_D_PAD = ("D-pad up", "D-pad down", "D-pad left", "D-pad right")
# By SDL's button number. SDL reports a Nintendo pad's buttons by their labels, so its A is button 0 too.
_BUTTON_NAMES: dict[PadStyle, tuple[str, ...]] = {
    "xbox": ("A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB", *_D_PAD),
    "playstation": (*_SHAPES, "Share", "PS", "Options", "L3", "R3", "L1", "R1", *_D_PAD),
    "nintendo": ("A", "B", "X", "Y", "−", "Home", "+", "LS", "RS", "L", "R", *_D_PAD),
}  # fmt: skip
# The capsule colours nearest to those of the four face buttons.
_FACE_COLOURS: dict[PadStyle, tuple[int, ...]] = {
    "xbox": (4, 7, 2, 3),
    "playstation": (2, 7, 1, 0),
    "nintendo": (),
}
_SHORT_KEY_NAMES = {"Return": "Enter", "Escape": "Esc"}


class Glyph(NamedTuple):
    name: str
    icon: str = ""
    capsule: int | None = None


def button_glyph(button: int, style: PadStyle) -> Glyph:
    names, colours = _BUTTON_NAMES[style], _FACE_COLOURS[style]
    name = names[button] if button < len(names) else f"Button {button + 1}"
    drawn = style == "playstation" and button < len(colours)
    return Glyph(
        name, f"pad-{name.lower()}" if drawn else "", colours[button] if button < len(colours) else None
    )


def key_glyph(key: str) -> Glyph:
    return Glyph(_SHORT_KEY_NAMES.get(key, key))


def glyph_for(command: str, device: Device, devices: Devices, style: PadStyle | None) -> Glyph:
    if device.kind == "pad":
        return button_glyph(
            devices.gamepads.bindings.control_for(command), style or devices.gamepads.style(device)
        )
    return key_glyph(devices.keyboard.bindings.control_for(command))


class Prompts(Widget):
    """One line, of the same height on every device so that nothing jumps. The last ones give way first."""

    def __init__(self, prompts: Callable[[], Sequence[tuple[Glyph, str]]]) -> None:
        super().__init__()
        self._prompts = prompts

    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(CAPTION)) + self.style.px(6)

    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        x, (_, y, _, height) = self.rect.x, self.rect
        for glyph, label in self._prompts():
            name_width = 0 if glyph.icon else text.width_of(glyph.name, style.font(CAPTION))
            cap = Rect(x, y, max(height, name_width + style.px(14) * (len(glyph.name) > 1)), height)
            words = Rect(cap.right + style.px(7), y, text.width_of(label, style.font(CAPTION)), height)
            if words.right > self.rect.right:
                return
            face = glyph.capsule
            fill, ink = (
                (palette.button if self.on_card or palette.backdrop else palette.panel, palette.text)
                if face is None
                else (palette.capsule(face), palette.ink)
            )
            canvas.box(cap, fill, style.px(8) if face is None else height)
            if glyph.icon:
                canvas.icon(glyph.icon, cap.center, height * 2 // 3, ink)
            else:
                canvas.text(glyph.name, cap, style.font(CAPTION), ink, "centre")
            self.paint_text(canvas, label, words, style.font(CAPTION))
            x = words.right + style.px(18)
