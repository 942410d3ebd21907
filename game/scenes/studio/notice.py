"""What fills a space that has nothing to show yet, and remarks that stand on the backdrop."""

from pygame import Rect

from game.ui.draw.canvas import Canvas
from game.ui.style import BODY, HEADING, SMALL
from game.ui.widgets.base import Tone, Widget
from game.ui.widgets.labels import Label, height_of
from game.ui.widgets.layout import Panel

_PADDING = 24
_ICON = 56
_GAP = 10


def remark(words: str, tone: Tone = "text") -> Widget:
    """Small text needs a card, to be read against a world."""
    return Panel([Label(words, SMALL, tone, "centre").grown()], padding=8)


class Notice(Widget):
    """An icon, a heading and a line of explanation. Short of room, it keeps the explanation longest."""

    growth = 1.0

    def __init__(self, icon: str, heading: str, explanation: str = "", tone: Tone = "muted") -> None:
        super().__init__()
        self._icon, self._heading, self._explanation, self._tone = icon, heading, explanation, tone

    @property
    def spoken(self) -> str:
        return f"{self._heading}. {self._explanation}"

    def _heights(self, width: int) -> tuple[int, int]:
        style, room = self.style, width - 2 * self.style.px(_PADDING)
        heading = height_of(self._heading, style.font(HEADING), room) + style.px(_GAP)
        return heading, height_of(self._explanation, style.font(BODY), room)

    def height_for(self, width: int) -> int:
        return sum(self._heights(width)) + 2 * self.style.px(_PADDING)

    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        self.paint_surface(canvas, palette.panel)
        inner, colour = (
            self.rect.inflate(-2 * style.px(_PADDING), -style.px(_GAP)),
            getattr(palette, self._tone),
        )
        heading, explanation = self._heights(self.rect.width)
        icon = style.px(_ICON + 2 * _GAP)
        icon = icon if icon + heading + explanation <= inner.height else 0
        heading = heading if heading + explanation <= inner.height else 0
        explanation = min(explanation, inner.height)
        top = inner.centery - (icon + heading + explanation) // 2
        if icon:
            canvas.icon(self._icon, (inner.centerx, top + style.px(_ICON) // 2), style.px(_ICON), colour)
        if heading:
            rect = Rect(inner.x, top + icon, inner.width, heading)
            canvas.text(self._heading, rect, style.font(HEADING), palette.text, "centre")
        rect = Rect(inner.x, top + icon + heading, inner.width, explanation)
        canvas.text(self._explanation, rect, style.font(BODY), colour, "centre")
