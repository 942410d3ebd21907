"""The lobby's cards: one for each seat, and one for each rival."""

from typing import override

from pygame import Rect

from game.engine.modes.rivals import RIVALS
from game.scenes.common.found_words import player_badge
from game.scenes.common.rivals import paint_rival
from game.text.rivals import RIVAL_TEXTS
from game.text.translation import _
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.style import HEADING, RADIUS, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press, Pressable
from game.ui.widgets.labels import height_of

_BADGE = 36
_FACE = 150
_PADDING = 14


class SeatCard(Widget):
    """A player's shape, name and device. With no name, the seat is free."""

    def __init__(self, player: int, name: str = "", detail: str = "") -> None:
        super().__init__()
        self._player, self._name, self._detail = player, name, detail

    @property
    @override
    def spoken(self) -> str:
        return f"{self._name}, {self._detail}" if self._name else ""

    @override
    def height_for(self, width: int) -> int:
        style, room = self.style, width - self.style.px(_BADGE + 3 * _PADDING)
        detail = height_of(self._detail or " ", style.font(SMALL), room)
        return text.line_height(style.font(STRONG)) + detail + style.px(2 * _PADDING)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        if self._name:
            self.paint_surface(canvas, palette.capsule(self._player))
        else:
            canvas.box(self.rect, palette.tile, style.px(RADIUS))
        ink, inner = (
            palette.ink if self._name else palette.muted,
            self.rect.inflate(-style.px(2 * _PADDING), 0),
        )
        badge = style.px(_BADGE)
        canvas.icon(player_badge(self._player), (inner.x + badge // 2, inner.centery), badge, ink)
        words = inner.move_to(width=inner.width - style.px(_BADGE + _PADDING), right=inner.right)
        if not self._name:
            canvas.text(_("Free seat"), words, style.font(SMALL), ink)
            return
        name = words.move_to(y=words.y + style.px(_PADDING - 3), height=text.line_height(style.font(STRONG)))
        canvas.text(self._name, name, style.font(STRONG), ink)
        detail = name.move_to(y=name.bottom, height=height_of(self._detail, style.font(SMALL), name.width))
        canvas.text(self._detail, detail, style.font(SMALL), ink)


class RivalCard(Pressable):
    """A rival's face, name, strength and habit, with a trophy once it has been beaten."""

    def __init__(self, rival: str, chosen: bool, beaten: bool, on_press: Press) -> None:
        super().__init__(rival, _(RIVAL_TEXTS[rival].name), on_press, "chosen" if chosen else "normal")
        self._habit, self._chosen, self._beaten = _(RIVAL_TEXTS[rival].habit), chosen, beaten
        self._strength = list(RIVALS).index(rival) + 1

    @property
    @override
    def spoken(self) -> str:
        strength = _("Strength {number} of {most}").format(number=self._strength, most=len(RIVALS))
        notes = _("Beaten") if self._beaten else "", _("chosen") if self._chosen else ""
        return ", ".join(filter(None, (self.label, *notes, strength, self._habit)))

    @override
    def height_for(self, width: int) -> int:
        style = self.style
        habit = height_of(self._habit, style.font(SMALL), width - style.px(2 * _PADDING))
        return style.px(_FACE + 3 * _PADDING) + text.line_height(style.font(HEADING)) + habit

    @override
    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner = self.face.inflate(-style.px(2 * _PADDING), -style.px(2 * _PADDING))
        stage = inner.move_to(height=style.px(_FACE))
        canvas.box(stage, style.palette.capsule(self._strength + 1), style.px(RADIUS - 6))
        paint_rival(canvas, style, self.id, "happy" if self._chosen else "thinking", stage)
        self._paint_corners(canvas, stage)
        name = inner.move_to(y=stage.bottom + style.px(6), height=text.line_height(style.font(HEADING)))
        star = style.px(26)
        canvas.text(self.label, name.move_to(width=name.width - len(RIVALS) * star), style.font(HEADING), ink)
        for number in range(len(RIVALS)):
            x = name.right - (len(RIVALS) - number) * star + star // 2
            canvas.centred(art.star(star, number < self._strength), (x, name.centery))
        habit = name.move_to(y=name.bottom, height=height_of(self._habit, style.font(SMALL), name.width))
        canvas.text(self._habit, habit, style.font(SMALL), lesser)

    def _paint_corners(self, canvas: Canvas, stage: Rect) -> None:
        style, palette = self.style, self.style.palette
        inset = style.px(28)
        if self._chosen:
            corner = stage.x + inset, stage.y + inset
            canvas.disc(corner, style.px(36), palette.accent)
            canvas.icon("tick", corner, style.px(22), palette.ink)
        if self._beaten:
            canvas.centred(art.sticker("trophy", style.px(46)), (stage.right - inset, stage.y + inset))
