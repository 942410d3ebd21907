"""Prompts: the names and pictures of keys and buttons, for the device in hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, override

from pygame import Rect

from game.input.actions import Device
from game.input.devices import Devices
from game.storage.settings import PadStyle
from game.text.translation import N_, _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import CAPTION, Style
from game.ui.widgets.base import Widget

_SHAPES = (N_("Cross"), N_("Circle"), N_("Square"), N_("Triangle"))
_D_PAD = (N_("D-pad up"), N_("D-pad down"), N_("D-pad left"), N_("D-pad right"))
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
_KEY_NAMES = {
    "Return": N_("Enter"),
    "Escape": N_("Esc"),
    "Space": N_("Space bar"),
    "Up": N_("Up arrow"),
    "Down": N_("Down arrow"),
    "Left": N_("Left arrow"),
    "Right": N_("Right arrow"),
    "PageDown": N_("Page Down"),
    "PageUp": N_("Page Up"),
}


class Glyph(NamedTuple):
    name: str
    icon: str = ""
    capsule: int | None = None


def button_glyph(button: int, style: PadStyle) -> Glyph:
    names, colours = _BUTTON_NAMES[style], _FACE_COLOURS[style]
    if button >= len(names):
        return Glyph(_("Button {number}").format(number=button + 1))
    name, capsule = names[button], colours[button] if button < len(colours) else None
    if name in _SHAPES:
        return Glyph(_(name), f"pad-{name.lower()}", capsule)
    return Glyph(_(name) if name in _D_PAD else name, capsule=capsule)


def key_glyph(key: str) -> Glyph:
    return Glyph(_(_KEY_NAMES[key]) if key in _KEY_NAMES else key)


def glyph_for(command: str, device: Device, devices: Devices, style: PadStyle | None) -> Glyph:
    """Its name is empty if a pad has no button for the command."""
    if device.kind != "pad":
        return key_glyph(devices.keyboard.bindings.control_for(command))
    button = devices.gamepads.button_for(device, command)
    return Glyph("") if button is None else button_glyph(button, style or devices.gamepads.style(device))


def glyph_width(glyph: Glyph, style: Style, height: int) -> int:
    if glyph.icon or len(glyph.name) == 1:
        return height
    return max(height, text.width_of(glyph.name, style.font(CAPTION)) + style.px(14))


def paint_glyph(canvas: Canvas, glyph: Glyph, style: Style, cap: Rect, key_colour: Colour) -> None:
    """A face button is round and coloured. Anything else is a key cap."""
    palette = style.palette
    if glyph.capsule is None:
        canvas.box(cap, key_colour, style.px(8))
    else:
        canvas.box(cap, palette.capsule(glyph.capsule), cap.height)
    ink = palette.text if glyph.capsule is None else palette.ink
    if glyph.icon:
        canvas.icon(glyph.icon, cap.center, cap.height * 2 // 3, ink)
    else:
        canvas.text(glyph.name, cap, style.font(CAPTION), ink, "centre")


class Prompts(Widget):
    """One line, of the same height on every device. Prompts that do not fit are left off its end."""

    def __init__(self, prompts: Callable[[], Sequence[tuple[Glyph, str]]]) -> None:
        super().__init__()
        self._prompts = prompts

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(CAPTION)) + self.style.px(6)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        x, y, height = self.rect.x, self.rect.y, self.rect.height
        key_colour = palette.button if self.on_card or palette.backdrop else palette.panel
        for glyph, label in self._prompts():
            if not glyph.name:
                continue
            cap = Rect(x, y, glyph_width(glyph, style, height), height)
            words = Rect(cap.right + style.px(7), y, text.width_of(label, style.font(CAPTION)), height)
            if words.right > self.rect.right:
                return
            paint_glyph(canvas, glyph, style, cap, key_colour)
            self.paint_text(canvas, label, words, style.font(CAPTION))
            x = words.right + style.px(18)
