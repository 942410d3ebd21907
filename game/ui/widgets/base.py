"""What every widget is: something that measures, takes a place, paints, and may take focus."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Point, Pointer
from game.ui.draw.canvas import Align, Canvas, PaintCache
from game.ui.palette import WHITE, Colour
from game.ui.style import LIP, RADIUS, Style, Type

type Tone = Literal["text", "muted", "highlight", "danger"]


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
    # Whether it paints an opaque card, and whether it lies on one and not on the backdrop.
    is_card = on_card = False

    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self._paint_cache = PaintCache()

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
                child._paint_cache.paint(canvas, (child.rect, child.style, paint_key), child.paint)

    def paint_focus(self, canvas: Canvas) -> None:
        self.paint_ring(canvas, self.rect, self.style.px(RADIUS))

    def paint_ring(self, canvas: Canvas, rect: Rect, radius: int) -> None:
        """A white ring with a dark edge, which shows on a card and on any backdrop."""
        width = max(2, self.style.px(3))
        for reach, colour in ((2 * width, self.style.palette.deep), (width, WHITE)):
            canvas.box(rect.inflate(2 * reach, 2 * reach), colour, radius + reach, reach)

    def paint_surface(
        self, canvas: Canvas, fill: Colour, rect: Rect | None = None, radius: int = RADIUS
    ) -> None:
        """A card or a button: a rounded face over a lip, or in high contrast, inside an outline."""
        style, rect = self.style, rect or self.rect
        if style.palette.outline:
            canvas.box(rect, fill, style.px(radius))
            canvas.box(rect, style.palette.outline, style.px(radius), max(1, style.px(2)))
        else:
            canvas.raised_box(rect, fill, style.px(radius), style.px(LIP))

    def paint_text(
        self, canvas: Canvas, words: str, rect: Rect, font: Type, tone: Tone = "text", align: Align = "left"
    ) -> Rect:
        """Text in a tone of the palette, or on a world's backdrop, light with a dark outline."""
        palette = self.style.palette
        if self.on_card or palette.backdrop:
            return canvas.text(words, rect, font, getattr(palette, tone), align)
        colour = {"highlight": palette.accent, "danger": palette.capsule(1)}.get(tone, WHITE)
        return canvas.text(words, rect, font, colour, align, palette.deep)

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

    def update(self, ms: float) -> bool:
        """One step of time, for a widget whose scene calls it. Returns whether it changed."""
        return False

    def forget(self) -> None:
        """Frees what it has painted ahead, as its scene goes out of sight."""

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()
