"""Measured steps against the length of the word, beside the bound."""

import math
from collections.abc import Sequence
from typing import override

from pygame import Rect

from game.scenes.lab.picture import MATCHING
from game.scenes.lab.view import Measurement
from game.text.translation import _
from game.text.wording import number_text
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import CAPTION, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import height_of

_PLOT, _PADDING = 110, 12


class Chart(Widget):
    """Each gridline is ten times the one below, or a worst case would flatten every other bar."""

    def __init__(self, measured: Sequence[Measurement]) -> None:
        super().__init__()
        self._measured = measured
        self.label = _("Steps by word length. Bars are measured, and dashes are the bound.")
        self.label += " " + _("Each line is ten times the one below.")

    @property
    @override
    def spoken(self) -> str:
        return f"{self.label} " + "; ".join(f"{each.length}: {each.steps}" for each in self._measured)

    def _heading_height(self, width: int) -> int:
        return height_of(self.label, self.style.font(CAPTION), width - 2 * self.style.px(_PADDING))

    @override
    def height_for(self, width: int) -> int:
        style = self.style
        return (
            self._heading_height(width)
            + 2 * text.line_height(style.font(SMALL))
            + style.px(_PLOT + 2 * _PADDING)
        )

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, font = self.style, self.style.palette, self.style.font(SMALL)
        self.paint_surface(canvas, palette.panel)
        inner, line = (
            self.rect.inflate(-2 * style.px(_PADDING), -2 * style.px(_PADDING)),
            text.line_height(font),
        )
        heading = inner.move_to(height=self._heading_height(self.rect.width))
        canvas.text(self.label, heading, style.font(CAPTION), palette.muted)
        plot = Rect(inner.x, heading.bottom + line, inner.width, style.px(_PLOT))
        decades = math.ceil(math.log10(max(10, *(each.bound for each in self._measured))))
        for decade in range(decades + 1):
            canvas.fill(
                (plot.x, plot.bottom - plot.height * decade // decades, plot.width, 1), palette.button
            )
        pitch = plot.width // len(self._measured)
        for number, each in enumerate(self._measured):
            column = Rect(plot.x + number * pitch, plot.y, pitch, plot.height)
            steps, bound = (
                round(plot.height * math.log10(max(1, n)) / decades) for n in (each.steps, each.bound)
            )
            bar = Rect(0, 0, pitch * 3 // 5, max(2, steps)).move_to(midbottom=column.midbottom)
            canvas.box(bar, palette.strong(palette.capsule(MATCHING)), style.px(4))
            canvas.fill((bar.x, plot.bottom - bound - style.px(3), bar.width, style.px(3)), palette.danger)
            canvas.text(
                str(each.length), column.move_to(y=plot.bottom, height=line), font, palette.text, "centre"
            )
            figure = number_text(each.steps)
            if text.width_of(figure, font) <= pitch - 2:
                above = column.move_to(height=line, bottom=plot.bottom - bound - style.px(3))
                canvas.text(figure, above, font, palette.text, "centre")
