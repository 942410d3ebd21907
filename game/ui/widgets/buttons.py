"""Widgets that are pressed."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE, Colour, blend
from game.ui.style import HEADING, SMALL, STRONG, TOUCH_TARGET, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import height_of

Kind = Literal["primary", "normal", "quiet", "chosen"]
Press = Callable[[], object]


class Pressable(Widget):
    focusable = True

    def __init__(self, id: str, label: str, on_press: Press, kind: Kind) -> None:
        super().__init__()
        self.id, self.label, self.kind, self._on_press = id, label, kind, on_press

    def activate(self) -> None:
        self._on_press()

    def paint_face(self, canvas: Canvas) -> tuple[Colour, Colour]:
        """Returns the colours for its text and its lesser text."""
        palette = self.style.palette
        fills = {
            "primary": palette.dark_accent or palette.accent,
            "normal": palette.button,
            "quiet": palette.panel,
            "chosen": palette.capsule(0),
        }
        bright = self.kind in ("primary", "chosen")
        inks = (palette.ink, palette.ink) if bright else (palette.text, palette.muted)
        if self.kind == "primary" and palette.dark_accent:
            inks = WHITE, WHITE
        self.paint_surface(canvas, lit(fills[self.kind], inks[0], self.hovered + self.pressed))
        return inks


def lit(fill: Colour, ink: Colour, level: int) -> Colour:
    """A face under the pointer (1) or held down (2)."""
    return blend(fill, ink, 0.04 * level) if level else fill


class Button(Pressable):
    """A centred label, or with `detail`, a heading over a line that explains it.

    In a row, a `snug` button is only as wide as its label. `name` is spoken for one with only an icon.
    """

    def __init__(
        self,
        id: str,
        label: str,
        on_press: Press,
        kind: Kind = "normal",
        *,
        detail: str = "",
        icon: str = "",
        type: Type | None = None,
        snug: bool = False,
        name: str = "",
    ) -> None:
        super().__init__(id, label, on_press, kind)
        self.name, self.detail, self.icon, self._snug = name or label, detail, icon, snug
        self._type = type or (HEADING if detail else STRONG)

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.name, self.detail, "chosen" * (self.kind == "chosen"))))

    @property
    def paint_key(self) -> object:
        return self.label, self.hovered, self.pressed

    @property
    def _icon_room(self) -> int:
        return self.style.font(STRONG).size * 3 // 2 if self.icon else 0

    @property
    def _padding(self) -> int:
        return self.style.px(22 if self.detail else 8)

    def width_wanted(self) -> int | None:
        if not self._snug:
            return None
        return text.width_of(self.label, self.style.font(self._type)) + self._icon_room + self.style.px(36)

    def _heights(self, width: int) -> tuple[int, int]:
        room, style = width - 2 * self._padding - self._icon_room, self.style
        return height_of(self.label, style.font(self._type), room), height_of(
            self.detail, style.font(SMALL), room
        )

    def height_for(self, width: int) -> int:
        content = max(sum(self._heights(width)), self.style.font(STRONG).size)
        return max(self.style.px(TOUCH_TARGET), content + self.style.px(24 if self.detail else 16))

    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner = self.rect.inflate(-2 * self._padding, 0)
        inner.width -= self._icon_room
        icon_size = style.font(STRONG).size * 6 // 5
        if self.detail:
            heading, detail = self._heights(self.rect.width)
            top = inner.centery - (heading + detail) // 2
            canvas.text(self.label, Rect(inner.x, top, inner.width, heading), style.font(self._type), ink)
            canvas.text(
                self.detail, Rect(inner.x, top + heading, inner.width, detail), style.font(SMALL), lesser
            )
            icon_x = inner.right + self._icon_room - icon_size // 2
        elif self.label:
            taken = canvas.text(
                self.label, inner.move(self._icon_room, 0), style.font(self._type), ink, "centre"
            )
            icon_x = taken.x - self._icon_room + icon_size // 2
        else:
            icon_x = self.rect.centerx
        if self.icon:
            canvas.icon(self.icon, (icon_x, inner.centery), icon_size, ink)
