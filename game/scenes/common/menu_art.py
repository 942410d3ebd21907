"""The menu's pictures: the logo, the cards and the letters behind them."""

from pygame import Rect

from game import TITLE
from game.engine.directions import Cells
from game.ui.draw.canvas import Canvas
from game.ui.ribbons import Lattice, Ribbon, paint_ribbon
from game.ui.style import HEADING, SMALL, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press, Pressable
from game.ui.widgets.labels import height_of

# What each card says, and its picture: capsule colours and their cells on a 3×3 board.
CARDS: dict[str, tuple[str, dict[int, Cells]]] = {
    "Relaxed": ("No lives, no hurry", {6: ((1, 0), (1, 1), (1, 2))}),
    "Arcade": ("Beat the clock", {3: ((0, 0), (1, 1), (2, 2))}),
    "Snake": ("Words that bend", {4: ((0, 0), (0, 1), (1, 1), (1, 2), (2, 2))}),
    "Versus": ("Race for each word", {1: ((0, 0), (0, 1), (0, 2)), 0: ((2, 0), (2, 1), (2, 2))}),
    "Hunt": ("Any word counts", {2: ((2, 0), (1, 1), (0, 2))}),
    "Studio": ("Your words, to print", {5: ((1, 0), (1, 1), (1, 2))}),
    "Lab": ("Watch the search", {0: ((0, 1), (1, 1), (2, 1))}),
}
_CARD_PADDING = 20


class Logo(Widget):
    @property
    def spoken(self) -> str:
        return TITLE

    def height_for(self, width: int) -> int:
        return min(self.style.px(150), width // 3) + self.style.px(14)

    def paint(self, canvas: Canvas) -> None:
        palette = self.style.palette
        pitch = min(int(self.rect.width / 6.6), int((self.rect.height - self.style.px(14)) / 2.3))
        height, spacing = pitch * 11 // 10, pitch // 8
        left, top = self.rect.centerx - pitch * 33 // 10, self.rect.y
        for row, (word, tenths) in enumerate((("WORD", 41), ("SEARCH", 66))):
            capsule = Rect(left, top + row * (height + spacing), pitch * tenths // 10, height)
            canvas.box(capsule, palette.capsule(row), height)
            inset = pitch * 3 // 4
            for number, letter in enumerate(word):
                x = capsule.x + inset + number * (capsule.width - 2 * inset) // (len(word) - 1)
                canvas.letter(letter, (x, capsule.centery), Type(pitch * 7 // 10, "extrabold"), palette.ink)
        rest = Rect(left + pitch * 42 // 10, top, pitch * 24 // 10, height)
        canvas.text("STUDIO", rest, Type(pitch * 53 // 100, "extrabold"), palette.highlight, "centre")


class Card(Pressable):
    def __init__(self, name: str, on_press: Press) -> None:
        super().__init__(name.lower(), name, on_press, "quiet")
        self._detail, self._picture = CARDS[name]

    @property
    def spoken(self) -> str:
        return f"{self.label}, {self._detail}"

    def _heights(self, width: int) -> tuple[int, int]:
        style, room = self.style, width - 2 * self.style.px(_CARD_PADDING)
        return height_of(self.label, style.font(HEADING), room), height_of(
            self._detail, style.font(SMALL), room
        )

    def height_for(self, width: int) -> int:
        return sum(self._heights(width)) + self.style.px(72 + 2 * _CARD_PADDING + 6)

    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner = self.rect.inflate(-2 * style.px(_CARD_PADDING), -2 * style.px(_CARD_PADDING))
        heading, detail = self._heights(self.rect.width)
        top = inner.bottom - heading - detail
        canvas.text(self.label, Rect(inner.x, top, inner.width, heading), style.font(HEADING), ink)
        canvas.text(
            self._detail, Rect(inner.x, top + heading, inner.width, detail), style.font(SMALL), lesser
        )
        pitch = min(style.px(40), (top - inner.y - style.px(6)) // 3)
        lattice = Lattice(("   ",) * 3, "", inner.x, inner.y, pitch)
        for cell in range(9):
            lattice.tile(canvas, divmod(cell, 3), style.palette.button)
        for colour, cells in self._picture.items():
            paint_ribbon(canvas, lattice, style.palette, Ribbon(cells, style.palette.capsule(colour)))
