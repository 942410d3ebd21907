"""The results' own widgets: the stars, the hidden message, and the layout that holds the card."""

import textwrap
from typing import override

from pygame import Rect

from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.style import GAP
from game.ui.tween import overshoot, span, wave
from game.ui.widgets.base import Widget
from game.ui.widgets.layout import Panel
from game.ui.widgets.scroll import Scroll

STAR_MS = 330
_CARD_WIDTH = 680
_CARD_PADDING = 24
_TILE = 40


class StarCrown(Widget):
    """Three stars over the card's top edge. Those that are earned pop in one by one."""

    def __init__(self, earned: int, spoken: str) -> None:
        super().__init__()
        self.earned, self.label, self.age_ms = earned, spoken, 0.0

    @property
    @override
    def spoken(self) -> str:
        return self.label

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(100 if self.style.large_text else 160)

    def centre_of(self, number: int) -> tuple[int, int]:
        rect = self.rect
        return rect.centerx + (number - 1) * rect.height * 9 // 10, rect.centery + abs(
            number - 1
        ) * rect.height // 7

    @override
    def paint(self, canvas: Canvas) -> None:
        for number in range(3):
            size = self.rect.height * (100 if number == 1 else 78) // 100
            age = self.age_ms - (number + 1) * STAR_MS if self.style.motion else STAR_MS
            grown = overshoot(span(age, 0, STAR_MS)) if number < self.earned else 0
            if grown < 1:
                canvas.centred(art.star(size, earned=False), self.centre_of(number))
            Sprite(art.star(size), self.centre_of(number), grown).paint(canvas)


class MessageTiles(Widget):
    """The hidden message, a tile for each letter. The tiles rise into place in turn."""

    def __init__(self, words: list[str], message: str) -> None:
        super().__init__()
        self._words, self.label, self.age_ms = words, message, 0.0

    @property
    @override
    def spoken(self) -> str:
        return self.label

    @override
    def height_for(self, width: int) -> int:
        return len(self._lines(width)) * (self._pitch(width) + self.style.px(6))

    @override
    def paint(self, canvas: Canvas) -> None:
        style, pitch, count = self.style, self._pitch(self.rect.width), 0
        for row, line in enumerate(self._lines(self.rect.width)):
            left, y = (
                self.rect.centerx - pitch * (len(line) - 1) / 2,
                self.rect.y + row * (pitch + style.px(6)),
            )
            for column, letter in enumerate(line):
                count += 1
                risen = overshoot(span(self.age_ms - 35 * count, 0, 300)) if style.motion else 1
                if letter != " " and risen:
                    tile = art.tile(letter, pitch - 1, style.palette.capsule(2), style.palette.ink)
                    lift = style.px(2) * wave(count / 7) + (1 - risen) * pitch
                    Sprite(tile, (left + column * pitch, y + pitch / 2 + lift)).paint(canvas)

    def _pitch(self, width: int) -> int:
        return min(self.style.px(_TILE), width // max(map(len, self._words), default=1))

    def _lines(self, width: int) -> list[str]:
        return textwrap.wrap(" ".join(self._words), max(1, width // self._pitch(width)))


class ResultsLayout(Widget):
    """A card in the middle, with its buttons below and the scene that the player filled round it."""

    def __init__(self, crown: Widget | None, content: Widget, footer: Widget, habitats: list[Widget]) -> None:
        super().__init__()
        self._crown, self._content, self._footer, self._habitats = (
            crown or Widget(),
            content,
            footer,
            habitats,
        )
        self._card = Panel([Scroll(content)], padding=_CARD_PADDING)
        self.children = [*habitats, self._card, self._crown, footer]

    @override
    def place(self, rect: Rect) -> None:
        self.rect, style, gap = rect, self.style, self.style.px(GAP + 4)
        width, padding = min(rect.width, style.text_px(_CARD_WIDTH)), 2 * style.px(_CARD_PADDING)
        crown, footer = self._crown.height_for(width), self._footer.height_for(width)
        above = crown * 3 // 4
        card = min(self._content.height_for(width - padding) + padding, rect.height - above - footer - gap)
        whole = Rect(0, 0, width, above + card + gap + footer).move_to(center=rect.center)
        if style.portrait:
            whole.y = rect.y + (rect.height - whole.height) // 4
        self._crown.place(whole.move_to(height=crown))
        self._card.place(whole.move_to(y=whole.y + above, height=card))
        self._footer.place(whole.move_to(height=footer, bottom=whole.bottom))
        if style.portrait:
            side = Rect(rect.x, whole.bottom, rect.width // 2, rect.bottom - whole.bottom)
        else:
            side = rect.move_to(width=max(0, whole.x - rect.x - gap))
        for habitat, area in zip(self._habitats, (side, side.move_to(right=rect.right)), strict=True):
            habitat.place(area)
