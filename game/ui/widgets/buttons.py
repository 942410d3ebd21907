"""Widgets that are pressed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, override

from pygame import Rect

from game.text.translation import _
from game.ui.draw import art, text
from game.ui.draw.canvas import Align, Canvas
from game.ui.palette import WHITE, Colour, blend, shaded
from game.ui.style import HEADING, LIP, RADIUS, SMALL, STRONG, TOUCH_TARGET, Type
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

    @property
    def face(self) -> Rect:
        """Where its content goes: above the lip, and lower while it is held down."""
        lip = self.style.px(LIP)
        return self.rect.move_to(height=self.rect.height - lip).move(0, lip if self.pressed else 0)

    def paint_face(self, canvas: Canvas) -> tuple[Colour, Colour]:
        """Returns the colours for its text and its lesser text."""
        style, palette = self.style, self.style.palette
        fills = {
            "primary": palette.dark_accent or palette.accent,
            "normal": palette.face,
            "quiet": palette.tile if self.on_card else palette.panel,
            "chosen": palette.capsule(0),
        }
        bright = self.kind in ("primary", "chosen")
        inks = (palette.ink, palette.ink) if bright else (palette.text, palette.muted)
        if self.kind == "primary" and palette.dark_accent:
            inks = WHITE, WHITE
        fill = lit(fills[self.kind], inks[0], self.hovered + self.pressed)
        if self.pressed and not palette.outline:
            canvas.box(self.face, fill, style.px(RADIUS))
        else:
            self.paint_surface(canvas, fill)
        if self.kind == "normal" and self.on_card and not palette.outline:
            canvas.box(self.face, shaded(fill), style.px(RADIUS), max(1, style.px(1.5)))
        return inks


def lit(fill: Colour, ink: Colour, level: int) -> Colour:
    """A face under the pointer (1) or held down (2)."""
    return blend(fill, ink, 0.04 * level) if level else fill


class Button(Pressable):
    """A centred label, or with `detail`, a heading over a line that explains it.

    `icon` names a file in assets/sprites, and `picture` an entry in assets/pictures.json. In a row, a `snug`
    button is only as wide as its label. `name` is spoken for a button that has no label.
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
        picture: str = "",
        type: Type | None = None,
        snug: bool = False,
        name: str = "",
        centred: bool = False,
    ) -> None:
        super().__init__(id, label, on_press, kind)
        self.name, self.detail, self.icon, self._picture = name or label, detail, icon, picture
        self._type = type or (HEADING if detail else STRONG)
        self._snug, self._centred = snug, centred or not detail

    @property
    @override
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.name, self.detail, _("chosen") if self.kind == "chosen" else "")))

    @property
    @override
    def paint_key(self) -> object:
        return self.label, self.hovered, self.pressed

    @property
    def _icon_size(self) -> int:
        if self._picture:
            return self.style.px(64 if self.detail else 34)
        return self.style.font(STRONG).size * 6 // 5 if self.icon else 0

    @property
    def _icon_room(self) -> int:
        return self._icon_size + self.style.px(12 if self.detail else 7) if self._icon_size else 0

    @property
    def _padding(self) -> int:
        return self.style.px(16 if self.detail else 8)

    @override
    def width_wanted(self) -> int | None:
        if not self._snug:
            return None
        if not self.label:
            return max(self._icon_size + self.style.px(20), self.style.px(TOUCH_TARGET + 4))
        return text.width_of(self.label, self.style.font(self._type)) + self._icon_room + self.style.px(36)

    def _heights(self, width: int) -> tuple[int, int]:
        room, font = width - 2 * self._padding - self._icon_room, self.style.font
        return height_of(self.label, font(self._type), room), height_of(self.detail, font(SMALL), room)

    @override
    def height_for(self, width: int) -> int:
        content = max(sum(self._heights(width)), self.style.font(STRONG).size, self._icon_size)
        return max(self.style.px(TOUCH_TARGET), content + self.style.px(24 if self.detail else 16))

    @override
    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner = self.face.inflate(-2 * self._padding - self._icon_room, 0).move(self._icon_room // 2, 0)
        align: Align = "centre" if self._centred else "left"
        icon_x = self.rect.centerx
        if self.label:
            heading, detail = self._heights(self.rect.width)
            line = inner.move_to(y=inner.centery - (heading + detail) // 2, height=heading)
            taken = canvas.text(self.label, line if detail else inner, style.font(self._type), ink, align)
            if detail:
                line = line.move_to(y=line.bottom, height=detail)
                taken = taken.union(canvas.text(self.detail, line, style.font(SMALL), lesser, align))
            icon_x = taken.x - self._icon_room + self._icon_size // 2
        if self._picture:
            canvas.centred(art.sticker(self._picture, self._icon_size), (icon_x, inner.centery))
        elif self.icon:
            canvas.icon(self.icon, (icon_x, inner.centery), self._icon_size, ink)


def tabs(labels: Mapping[str, str], chosen: str, on_choose: Callable[[str], object]) -> list[Widget]:
    """A button for each id, of which one is shown as chosen."""
    return [
        Button(id, label, partial(on_choose, id), "chosen" if id == chosen else "normal")
        for id, label in labels.items()
    ]
