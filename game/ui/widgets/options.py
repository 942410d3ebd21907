"""Rows that show a value and change it."""

from collections.abc import Callable, Mapping

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Point
from game.text.translation import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour, shaded
from game.ui.style import BODY, STRONG, TOUCH_TARGET
from game.ui.widgets.buttons import Press, Pressable
from game.ui.widgets.labels import height_of

_PADDING = 18


class Option(Pressable):
    """A name on the left and its value on the right, or under it where the row is narrow."""

    def __init__(self, id: str, name: str, value: str, on_press: Press, icon: str = "pencil") -> None:
        super().__init__(id, name, on_press, "quiet")
        self.name, self.value, self._icon = name, value, icon

    @property
    def spoken(self) -> str:
        return f"{self.name}: {self.value}"

    def value_width(self) -> int:
        """What the value needs, whichever it is, so that the row does not jump as it changes."""
        return text.width_of(self.value, self.style.font(STRONG)) + self.style.px(_PADDING + 34)

    def _parts(self, rect: Rect) -> tuple[Rect, Rect]:
        style, padding = self.style, self.style.px(_PADDING)
        height = max(style.px(TOUCH_TARGET), text.line_height(style.font(STRONG)) + style.px(12))
        wanted = self.value_width()
        if padding + text.width_of(self.name, style.font(BODY)) + wanted <= rect.width:
            name = Rect(rect.x + padding, rect.y, rect.width - wanted - padding, max(height, rect.height))
            return name, Rect(name.right, rect.y, wanted, name.height)
        name = Rect(rect.x + padding, rect.y + style.px(8), rect.width - 2 * padding, 0)
        name.height = height_of(self.name, style.font(BODY), name.width)
        return name, Rect(rect.x, name.bottom, rect.width, height)

    @property
    def value_rect(self) -> Rect:
        return self._parts(self.rect)[1]

    def height_for(self, width: int) -> int:
        return self._parts(Rect(0, 0, width, 0))[1].bottom

    def paint(self, canvas: Canvas) -> None:
        ink, lesser = self.paint_face(canvas)
        name, value = (part.move(0, self.face.centery - self.rect.centery) for part in self._parts(self.rect))
        canvas.text(self.name, name, self.style.font(BODY), lesser)
        self.paint_value(canvas, value, ink)

    def paint_value(self, canvas: Canvas, rect: Rect, ink: Colour) -> None:
        style = self.style
        words = Rect(rect.x + style.px(8), rect.y, rect.width - style.px(_PADDING + 32), rect.height)
        canvas.text(self.value, words, style.font(STRONG), ink, "right")
        canvas.icon(self._icon, (rect.right - style.px(24), rect.centery), style.px(18), style.palette.muted)


class Stepper(Option):
    """Left and right step through values. Choosing it does `on_press`, or else steps onward."""

    def __init__(
        self, id: str, name: str, value: str, on_step: Callable[[int], object], on_press: Press | None = None
    ) -> None:
        super().__init__(id, name, value, on_press or (lambda: on_step(1)))
        self._on_step, self._opens = on_step, on_press is not None

    def value_width(self) -> int:
        return self.style.text_px(170) + 2 * self.style.px(TOUCH_TARGET)

    def step(self, direction: Direction) -> bool:
        if direction[1]:
            self._on_step(direction[1])
        return direction[1] != 0

    def arrow(self, sign: int) -> Rect:
        rect, side = self.value_rect, self.style.px(TOUCH_TARGET)
        return Rect(rect.x if sign < 0 else rect.right - side, rect.y, side, rect.height)

    def tap(self, position: Point) -> None:
        sign = next((sign for sign in (-1, 1) if self.arrow(sign).collidepoint(position)), 0)
        if not self.step((0, sign)):
            self.activate()

    def paint_value(self, canvas: Canvas, rect: Rect, ink: Colour) -> None:
        style, words = self.style, rect.inflate(-2 * self.style.px(TOUCH_TARGET), 0)
        if self._opens:
            canvas.box(words.inflate(0, -style.px(12)), style.palette.face, style.px(10))
        canvas.text(self.value, words.inflate(-style.px(8), 0), style.font(STRONG), ink, "centre")
        for sign, name in ((-1, "left"), (1, "right")):
            canvas.icon(name, self.arrow(sign).center, style.font(STRONG).size, style.palette.highlight)


def choice[T](
    id: str,
    name: str,
    labels: Mapping[T, str],
    value: T,
    on_change: Callable[[T], object],
    on_press: Press | None = None,
) -> Stepper:
    """A stepper that goes round a fixed set of values."""
    values = list(labels)
    index = values.index(value) if value in labels else 0
    label = labels.get(value, str(value))
    return Stepper(id, name, label, lambda sign: on_change(values[(index + sign) % len(values)]), on_press)


class Switch(Option):
    def __init__(self, id: str, name: str, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(id, name, _("On") if on else _("Off"), lambda: on_change(not on))
        self._on = on

    def value_width(self) -> int:
        return self.style.text_px(48) + self.style.px(84)

    def paint_value(self, canvas: Canvas, rect: Rect, ink: Colour) -> None:
        style, palette = self.style, self.style.palette
        track = Rect(0, 0, style.px(54), style.px(30)).move_to(
            midright=(rect.right - style.px(16), rect.centery)
        )
        canvas.box(track, palette.capsule(0) if self._on else shaded(palette.button), track.height)
        knob = (track.right - track.height // 2 if self._on else track.x + track.height // 2, track.centery)
        canvas.disc(knob, style.px(22), palette.ink if self._on else palette.muted)
        canvas.text(
            self.value, rect.move_to(width=track.x - style.px(10) - rect.x), style.font(STRONG), ink, "right"
        )
