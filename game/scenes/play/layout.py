"""The layout of a game on a lettered board."""

from typing import NamedTuple, override

from pygame import Rect

from game.scenes.play.chips import WordChips
from game.scenes.play.surface import Surface
from game.ui.style import GAP
from game.ui.widgets.base import Widget
from game.ui.widgets.layout import Column
from game.ui.widgets.scroll import Scroll

_LEAST_SIDE, _MOST_SIDE = 390, 620
# How far the pill reaches up into the window's margin, and down over the board's rim.
_PILL_RISE, _PILL_OVERLAP = 16, 18


class Parts(NamedTuple):
    head: Widget
    # What stands above the chips and scrolls with them.
    notes: list[Widget]
    chips: WordChips
    stage: Widget
    pill: Widget
    prompts: Widget


def below_pill(pill: Widget, area: Rect) -> Rect:
    """The part of an area that is left for a board once the pill has its room."""
    room = max(0, pill.height_for(area.width) - pill.style.px(_PILL_RISE + _PILL_OVERLAP))
    return area.move_to(height=area.height - room, bottom=area.bottom)


def place_pill(pill: Widget, frame: Rect, width: int) -> None:
    place = Rect(0, 0, width, pill.height_for(width))
    pill.place(place.move_to(centerx=frame.centerx, bottom=frame.y + pill.style.px(_PILL_OVERLAP)))


class PlayLayout(Widget):
    """The board is as large as will go. Beside or below it are the list, and then the scene.

    With two boards, one for each side of a touch screen, the rest lies between them.
    """

    def __init__(self, boards: list[Surface], parts: Parts, aspect: float) -> None:
        super().__init__()
        self._boards, self._parts, self._aspect = boards, parts, aspect
        self._list = Column([*parts.notes, parts.chips], gap=8)
        self._scroll = Scroll(self._list, least=60)
        self.children = [parts.stage, *boards, parts.head, self._scroll, parts.pill, parts.prompts]

    @override
    def place(self, rect: Rect) -> None:
        self.rect = rect
        if len(self._boards) > 1:
            self._place_sides(rect)
        elif self.style.portrait:
            self._place_portrait(rect)
        else:
            self._place_landscape(rect)

    def _place_landscape(self, rect: Rect) -> None:
        style, area, gap = self.style, below_pill(self._parts.pill, rect), self.style.px(26)
        least = min(round(style.px(_LEAST_SIDE) * style.text_scale**0.4), rect.width * 3 // 5)
        width = min(int(area.height * self._aspect), rect.width - least - gap)
        side = min(rect.width - width - gap, style.text_px(_MOST_SIDE))
        x = rect.centerx - (width + gap + side) // 2
        self._place_board(self._boards[0], area.move_to(x=x, width=width))
        self._place_below_head(Rect(x + width + gap, rect.y, side, rect.height))

    def _place_portrait(self, rect: Rect) -> None:
        parts, gap = self._parts, self.style.px(GAP)
        head = rect.move_to(height=parts.head.height_for(rect.width))
        parts.head.place(head)
        top = head.bottom + parts.pill.height_for(rect.width) - self.style.px(_PILL_OVERLAP - 6)
        below = min(
            self._list.height_for(rect.width) + parts.stage.height_for(rect.width), rect.height * 2 // 5
        )
        below += parts.prompts.height_for(rect.width) + 3 * gap
        height = max(rect.height // 4, min(int(rect.width / self._aspect), rect.bottom - top - below))
        self._place_board(self._boards[0], Rect(rect.x, top, rect.width, height))
        self._place_list(Rect(rect.x, top + height + gap, rect.width, rect.bottom - top - height - gap))

    def _place_sides(self, rect: Rect) -> None:
        gap, middle, rect = self.style.px(GAP), self.style.px(330), below_pill(self._parts.pill, rect)
        if self.style.portrait:
            size = rect.width, (rect.height - middle - self.style.px(120)) // 2 - gap
            centre = rect.inflate(0, -2 * (size[1] + gap))
        else:
            size = (rect.width - middle) // 2 - gap, rect.height
            centre = rect.inflate(-2 * (size[0] + gap), 0)
        self._boards[1].place(Rect((0, 0), size).move_to(bottomright=rect.bottomright))
        self._place_board(self._boards[0], Rect(rect.topleft, size))
        self._place_below_head(centre)

    def _place_board(self, board: Surface, rect: Rect) -> None:
        board.place(rect)
        place_pill(self._parts.pill, board.frame, rect.width)

    def _place_below_head(self, rect: Rect) -> None:
        head = rect.move_to(height=self._parts.head.height_for(rect.width))
        self._parts.head.place(head)
        top = head.bottom + self.style.px(GAP)
        self._place_list(Rect(rect.x, top, rect.width, rect.bottom - top))

    def _place_list(self, rect: Rect) -> None:
        parts, gap = self._parts, self.style.px(GAP)
        prompts = rect.move_to(height=parts.prompts.height_for(rect.width), bottom=rect.bottom)
        parts.prompts.place(prompts)
        least = self._list.height_for(rect.width)
        roomy = least + parts.chips.roomy_height(rect.width) - parts.chips.height_for(rect.width)
        room = prompts.y - rect.y - parts.stage.height_for(rect.width) - gap
        height = max(self._scroll.height_for(rect.width), min(max(least, roomy), room))
        self._scroll.place(rect.move_to(height=height))
        top = rect.y + height + gap
        parts.stage.place(Rect(rect.x, top, rect.width, max(0, prompts.y - top)))
