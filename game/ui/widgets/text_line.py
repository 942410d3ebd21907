"""A line of text that is being typed, and the field that shows it."""

import re
import unicodedata
from collections.abc import Callable

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Point
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import BODY, RADIUS, STRONG, TOUCH_TARGET, Type
from game.ui.widgets.buttons import Press, Pressable

EDITS = ("erase", "delete", "home", "end", "select_all")


class TextLine:
    """Either all of it is selected, for the next key to replace, or there is a caret."""

    def __init__(self, value: str = "", selected: bool = False) -> None:
        self.value, self.caret, self.selected = value, len(value), selected

    def around_caret(self) -> tuple[str, str]:
        """What would stay before and after anything typed."""
        return ("", "") if self.selected else (self.value[: self.caret], self.value[self.caret :])

    def set(self, before: str, after: str = "") -> None:
        before = unicodedata.normalize("NFC", before)
        self.value, self.caret, self.selected = before + after, len(before), False

    def insert(self, typed: str) -> None:
        before, after = self.around_caret()
        self.set(before + typed, after)

    def move_to(self, caret: int) -> None:
        self.caret, self.selected = max(0, min(caret, len(self.value))), False

    def step(self, sign: int) -> None:
        self.move_to(sign * len(self.value) if self.selected else self.caret + sign)

    def edit(self, command: str) -> None:
        """Carries out one of EDITS."""
        before, after = self.around_caret()
        match command:
            case "erase":
                self.set(before[:-1], after)
            case "delete":
                self.set(before, after[1:])
            case "home" | "end":
                self.move_to(len(self.value) * (command == "end"))
            case "select_all":
                self.selected = True


class LineField(Pressable):
    """Left, right and a tap move the caret. Text that is too long slides along to keep the caret in view."""

    def __init__(
        self,
        key: str,
        line: TextLine,
        on_press: Press,
        *,
        on_tap_empty: Press | None = None,
        hint: str = "",
        type: Type = STRONG,
        centred: bool = False,
        disguise: Callable[[str], str] = str,
    ) -> None:
        super().__init__(key, key, on_press, "quiet")
        self._line, self._on_tap_empty, self._hint = line, on_tap_empty, hint
        self._type, self._centred, self._disguise = type, centred, disguise

    @property
    def spoken(self) -> str:
        return self._disguise(self._line.value) or f"{self.label}. {self._hint}"

    def height_for(self, width: int) -> int:
        style = self.style
        return max(style.px(TOUCH_TARGET + 6), text.line_height(style.font(self._type)) + style.px(16))

    def step(self, direction: Direction) -> bool:
        if direction[1] and self._line.value:
            self._line.step(direction[1])
            return True
        return False

    def tap(self, position: Point) -> None:
        if self._line.value:
            start, end = self._visible()
            self._line.move_to(
                min(range(start, end + 1), key=lambda at: abs(self._x(start, end, at) - position[0]))
            )
        elif self._on_tap_empty:
            self._on_tap_empty()

    def paint(self, canvas: Canvas) -> None:
        style, line, room, (ink, lesser) = self.style, self._line, self._room, self.paint_face(canvas)
        canvas.box(self.rect, lesser, style.px(RADIUS), max(1, style.px(1.5)))
        font, (start, end) = style.font(self._type), self._visible()
        left, right, caret = (self._x(start, end, at) for at in (start, end, line.caret))
        band = Rect(left, 0, right - left, text.line_height(font)).move_to(centery=room.centery)
        if line.selected and line.value:
            canvas.box(band.inflate(style.px(12), 0), style.palette.button, style.px(8))
        else:
            canvas.fill(
                band.move_to(x=caret - style.px(1), width=max(2, style.px(2))), style.palette.highlight
            )
        if line.value:
            canvas.text(self._disguise(line.value[start:end]), room.move_to(x=left), font, ink)
        else:
            canvas.text(self._hint, room.move(style.px(6), 0), style.font(BODY), lesser)

    @property
    def _room(self) -> Rect:
        return self.rect.inflate(-self.style.px(40), -self.style.px(8))

    def _width(self, start: int, end: int) -> int:
        # Text is drawn with single spaces, and none in front.
        shown = re.sub(r"\s+", " ", self._disguise(self._line.value[start:end]).lstrip())
        return text.width_of(shown, self.style.font(self._type))

    def _visible(self) -> tuple[int, int]:
        """The stretch around the caret that fits."""
        start = end = self._line.caret
        while True:
            wider = max(0, start - 1), min(len(self._line.value), end + 1)
            if wider == (start, end) or self._width(*wider) > self._room.width:
                return start, end
            start, end = wider

    def _x(self, start: int, end: int, place: int) -> int:
        indent = (self._room.width - self._width(start, end)) // 2 if self._centred else 0
        return self._room.x + indent + self._width(start, place)
