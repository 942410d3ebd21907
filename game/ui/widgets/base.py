"""What every widget is: something that measures, takes a place, paints, and may take focus."""

from collections.abc import Iterator, Sequence
from typing import Self

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Point, Pointer
from game.ui.draw.canvas import Canvas, PaintCache
from game.ui.palette import Colour
from game.ui.style import RADIUS, Style


class Widget:
    # Set when the widget joins a page, before it is measured.
    style: Style
    children: Sequence[Widget] = ()
    focusable = False
    # Whether it takes a whole drag, from press to release, so that nothing scrolls.
    grabs_pointer = False
    # Its share of the space that a column has left over.
    growth = 0.0
    # Focus follows the id when a scene is built again. It is never shown, so it is never translated.
    id = ""
    label = ""
    hovered = pressed = False

    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self._memo = PaintCache()

    def grown(self, growth: float = 1) -> Self:
        self.growth = growth
        return self

    def with_id(self, id: str) -> Self:
        self.id = id
        return self

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (child.spoken for child in self.children)))

    @property
    def paint_key(self) -> object:
        """All that its painting depends on, but for its place and style; None to be painted every frame."""
        return None

    def width_wanted(self) -> int | None:
        """Its own width in a row, or None to share what is left."""
        return None

    def height_for(self, width: int) -> int:
        """The least height at which nothing in it is cut off."""
        return 0

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def paint(self, canvas: Canvas) -> None:
        for child in self.children:
            if not child.rect.colliderect(canvas.clip):
                continue
            if (paint_key := child.paint_key) is None:
                child.paint(canvas)
            else:
                child._memo.paint(canvas, (child.rect, child.style, paint_key), child.paint)

    def paint_focus(self, canvas: Canvas) -> None:
        style = self.style
        ring = self.rect.inflate(2 * style.px(6), 2 * style.px(6))
        canvas.box(ring, style.palette.text, style.px(RADIUS + 6), max(2, style.px(3)))

    def paint_surface(self, canvas: Canvas, fill: Colour, rect: Rect | None = None) -> None:
        """A panel or button's rounded face."""
        style, rect = self.style, rect or self.rect
        canvas.box(rect, fill, style.px(RADIUS))
        if style.palette.outline:
            canvas.box(rect, style.palette.outline, style.px(RADIUS), max(1, style.px(2)))

    @property
    def focus_rect(self) -> Rect:
        """The part that must be in view while it has focus."""
        return self.rect

    def activate(self) -> None:
        """It was chosen by key or button."""

    def tap(self, position: Point) -> None:
        self.activate()

    def step(self, direction: Direction) -> bool:
        """Whether it used a direction itself, rather than let focus move."""
        return False

    def point(self, pointer: Pointer) -> None:
        """Each phase of a drag, if it grabs the pointer."""

    def forget(self) -> None:
        """Frees what it has painted ahead, as its scene goes out of sight."""

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()
