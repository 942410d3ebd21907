"""Sizes. Layout is written in units, which are pixels at 1280×800 and scale with the window."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct, field

from game.text.fonts import Weight
from game.ui.clock import AmbientClock
from game.ui.palette import Palette

MIN_WINDOW = (800, 480)
# Every window holds at least this many units, whichever way up it is.
_LONG_SIDE, _SHORT_SIDE = 1066, 800

GAP = 12
RADIUS = 18
# The darker edge under a card or button.
LIP = 5
MARGIN = 24
TOUCH_TARGET = 52


class Type(NamedTuple):
    size: int
    weight: Weight


SMALL = Type(18, "regular")
CAPTION = Type(18, "semibold")
BODY = Type(21, "regular")
STRONG = Type(21, "semibold")
HEADING = Type(27, "extrabold")
TITLE = Type(36, "extrabold")
HERO = Type(54, "extrabold")


class Style(Struct, frozen=True, dict=True):
    palette: Palette
    window: tuple[int, int]
    text_scale: float = 1.0
    motion: bool = True
    clock: AmbientClock = field(default_factory=AmbientClock)
    # What the mascot wears.
    hat: str = ""
    # Whether a kiosk has moved its scenes to the bottom of a tall window, to bring them within reach.
    lowered: bool = False

    @property
    def area(self) -> tuple[int, int]:
        """The size that scenes are laid out for."""
        return (self.window[0], self.window[0] * _SHORT_SIDE // _LONG_SIDE) if self.lowered else self.window

    @property
    def portrait(self) -> bool:
        return self.area[1] > self.area[0]

    @property
    def large_text(self) -> bool:
        return self.text_scale > 1.3

    @property
    def narrow(self) -> bool:
        """Whether two columns of text would be cramped."""
        return self.portrait or self.large_text

    @cached_property
    def unit(self) -> float:
        return min(max(self.area) / _LONG_SIDE, min(self.area) / _SHORT_SIDE)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def text_px(self, units: float) -> int:
        """For lengths that hold text, and so grow with it."""
        return round(units * self.unit * self.text_scale)

    def font(self, type: Type) -> Type:
        """The same type in pixels. Headings grow by as much as body text does, which leaves room for both."""
        return _in_pixels(type, self.unit, self.text_scale)


@lru_cache(maxsize=64)
def _in_pixels(type: Type, unit: float, text_scale: float) -> Type:
    return Type(round((type.size + min(type.size, BODY.size) * (text_scale - 1)) * unit), type.weight)
