"""The list of words, in as many columns as fit."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Literal, NamedTuple

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Point
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import HEADING, STRONG, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import height_of

_ROOMIEST_ROW = 56
_MOST_COLUMNS = 4


class Listed(NamedTuple):
    words: str
    status: Literal["open", "found", "missed", "gold", "hinted"] = "open"
    colour: Colour | None = None
    # In place of the tick: the finder's shape, or a star.
    badge: str = ""


class WordList(Widget):
    """With `on_pick`, it takes focus and one entry is picked, by pointer or by direction."""

    id = "words"

    def __init__(
        self,
        entries: Sequence[Listed],
        picked: int | None = None,
        on_pick: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        self.entries, self.picked, self._on_pick = entries, picked or 0, on_pick
        self.focusable = bool(on_pick and entries)
        self._has_pick = picked is not None
        # From its own top-left corner, since scrolling moves it without placing it again.
        self._places: list[Rect] = []
        self._rows = 1
        self._type = STRONG
        self._longest = sorted((entry.words for entry in entries), key=len)[-12:]

    @property
    def spoken(self) -> str:
        shown = [self.entries[self.picked]] if self.focusable else self.entries
        return ", ".join(f"{e.words.lower()} {'' if e.status == 'open' else e.status}".strip() for e in shown)

    @property
    def paint_key(self) -> object:
        return self.picked, self._has_pick

    @property
    def focus_rect(self) -> Rect:
        return self._places[self.picked].move(self.rect.topleft)

    def _width_needed(self, font: Type) -> int:
        widest = max((text.width_of(words, font) for words in self._longest), default=0)
        return widest + _indent(font) + font.size // 2

    def _tightest(self, width: int) -> tuple[int, list[int]]:
        """The number of columns and the height of each row, at the list's least height."""
        font, spacing = self.style.font(STRONG), self.style.px(7)
        # A long word may shrink a little, rather than cost the list a column.
        stretch = 4 / 3 if self.style.large_text else 8 / 7
        columns = max(1, min(_MOST_COLUMNS, int(width * stretch) // self._width_needed(font)))
        if columns > 1 or self._width_needed(font) <= width:
            return columns, [text.line_height(font) + spacing] * -(-len(self.entries) // columns)
        return 1, [
            height_of(entry.words, font, width - _indent(font) - font.size // 4) + spacing
            for entry in self.entries
        ]

    def height_for(self, width: int) -> int:
        return sum(self._tightest(width)[1])

    def place(self, rect: Rect) -> None:
        self.rect, self._type = rect, STRONG
        columns, heights = self._tightest(rect.width)
        # With room to spare, the type is larger and the columns are fewer.
        for type, fewer in product((HEADING, STRONG), range(1, _MOST_COLUMNS + 1)):
            font, rows = self.style.font(type), -(-len(self.entries) // fewer)
            if self._width_needed(font) * fewer <= rect.width and rows * font.size * 7 // 4 <= rect.height:
                self._type, columns, heights = type, fewer, [font.size * 7 // 4] * rows
                break
        self._rows = max(1, len(heights))
        spare = (rect.height - sum(heights)) // self._rows
        extra = max(0, min(spare, self.style.px(_ROOMIEST_ROW) - min(heights, default=0)))
        self._places, y, width = [], 0, rect.width // columns
        for number in range(len(self.entries)):
            across, row = divmod(number, self._rows)
            y = y if row else 0
            self._places.append(Rect(across * width, y, width, heights[row] + extra))
            y += heights[row] + extra

    def activate(self) -> None:
        self._pick(self.picked)

    def step(self, direction: Direction) -> bool:
        row = self.picked % self._rows + direction[0]
        onward = self.picked + direction[0] + direction[1] * self._rows
        return 0 <= row < self._rows and self._pick(onward)

    def tap(self, position: Point) -> None:
        self._pick(Rect(position, (1, 1)).move(-self.rect.x, -self.rect.y).collidelist(self._places))

    def _pick(self, number: int) -> bool:
        if not (self._on_pick and 0 <= number < len(self.entries)):
            return False
        self.picked, self._has_pick = number, True
        self._on_pick(number)
        return True

    def paint(self, canvas: Canvas) -> None:
        if self._has_pick:
            canvas.box(
                self.focus_rect.move(-self.style.px(4), 0), self.style.palette.button, self.style.px(10)
            )
        for number in canvas.clip.move(-self.rect.x, -self.rect.y).collidelistall(self._places):
            self._paint_entry(canvas, self.entries[number], self._places[number].move(self.rect.topleft))

    def paint_focus(self, canvas: Canvas) -> None:
        style = self.style
        canvas.box(
            self.focus_rect.move(-style.px(4), 0), style.palette.text, style.px(10), max(2, style.px(2))
        )

    def _paint_entry(self, canvas: Canvas, entry: Listed, rect: Rect) -> None:
        style, palette = self.style, self.style.palette
        font = style.font(self._type)
        size = font.size * 8 // 7
        centre = rect.x + size // 2, rect.centery
        inks = {"found": palette.muted, "missed": palette.danger, "open": palette.text}
        ink = inks.get(entry.status, palette.highlight)
        if entry.status == "found":
            canvas.disc(centre, size, entry.colour or palette.accent)
            canvas.icon(entry.badge or "tick", centre, size * 2 // 3, palette.ink)
        elif entry.status == "open":
            canvas.disc(centre, size, palette.muted, max(1, size // 14))
        else:
            canvas.icon(
                {"missed": "cross", "gold": "star", "hinted": "bulb"}[entry.status], centre, size, ink
            )
        room = Rect(rect.x + _indent(font), rect.y, rect.width - _indent(font) - font.size // 4, rect.height)
        if len(self._places) > self._rows:
            room = room.move_to(height=text.line_height(font), centery=rect.centery)
        font = font._replace(weight="regular") if entry.status == "found" else font
        taken = canvas.text(entry.words, room, font, ink)
        if entry.status == "found" and taken.height <= text.line_height(font):
            thickness = max(1, font.size // 12)
            canvas.fill((taken.x, taken.centery - thickness // 2, taken.width, thickness), ink)


def _indent(font: Type) -> int:
    return font.size * 8 // 5
