"""Painting. A frame is a list of draw operations, so that the compositor can tell what has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import Rect, Surface

from game.ui.draw import shapes, text
from game.ui.palette import Colour, shaded
from game.ui.style import Type

Box = tuple[int, int, int, int]
# A colour or an image, where it lands, and which part of the image. An image is never changed once drawn.
DrawOp = tuple[Colour | Surface, Box, Box | None]
Align = Literal["left", "centre", "right"]


def apply(ops: list[DrawOp], surface: Surface) -> None:
    for source, box, area in ops:
        if isinstance(source, tuple):
            surface.fill(source, box)
        else:
            surface.blit(source, box, area)


class Canvas:
    def __init__(self, bounds: Rect) -> None:
        self.ops: list[DrawOp] = []
        self.clip = bounds

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        yield
        self.clip = outer

    def fill(self, box: Box | Rect, colour: Colour) -> None:
        x, y, width, height = self.clip.clip(box)
        if width > 0 and height > 0:
            self.ops.append((colour, (x, y, width, height), None))

    def image(self, image: Surface, x: int, y: int, area: Box | None = None) -> None:
        left, top, width, height = area or image.get_rect()
        shown_x, shown_y, width, height = self.clip.clip(x, y, width, height)
        if width and height:
            part = left + shown_x - x, top + shown_y - y, width, height
            self.ops.append((image, (shown_x, shown_y, width, height), part))

    def centred(self, image: Surface, centre: tuple[int, int]) -> None:
        self.image(image, centre[0] - image.width // 2, centre[1] - image.height // 2)

    def disc(self, centre: tuple[int, int], diameter: int, colour: Colour, stroke: int = 0) -> None:
        self.centred(shapes.disc(diameter, colour, stroke), centre)

    def icon(self, name: str, centre: tuple[int, int], size: int, colour: Colour) -> None:
        self.centred(shapes.icon(name, size, colour), centre)

    def box(self, rect: Rect, colour: Colour, radius: int, stroke: int = 0) -> None:
        """A rounded rectangle, or with a stroke, its outline. Only the corners are images."""
        x, y, width, height = rect
        if width < 2 or height < 2:
            return
        r = min(max(radius, stroke, 1), width // 2, height // 2)
        corners = shapes.disc(2 * r, colour, stroke)
        for far_x, far_y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            self.image(
                corners, x + far_x * (width - r), y + far_y * (height - r), (far_x * r, far_y * r, r, r)
            )
        band = stroke or r
        self.fill((x + r, y, width - 2 * r, band), colour)
        self.fill((x + r, y + height - band, width - 2 * r, band), colour)
        if stroke:
            self.fill((x, y + r, stroke, height - 2 * r), colour)
            self.fill((x + width - stroke, y + r, stroke, height - 2 * r), colour)
        else:
            self.fill((x, y + r, width, height - 2 * r), colour)

    def raised_box(self, rect: Rect, colour: Colour, radius: int, lip: int) -> Rect:
        """A rounded rectangle with a darker lip along its bottom. Returns its face."""
        face, side = rect.move_to(height=rect.height - lip), min(rect.height, 2 * radius + lip)
        self.box(rect.move_to(height=side, bottom=rect.bottom), shaded(colour), radius)
        self.box(face, colour, radius)
        return face

    def letter(
        self, letter: str, centre: tuple[int, int], type: Type, colour: Colour, alongside: str = ""
    ) -> None:
        image, middle = text.render(letter, type, colour, alongside)
        self.image(image, centre[0] - image.width // 2, centre[1] - middle)

    def text(
        self,
        words: str,
        rect: Rect,
        type: Type,
        colour: Colour,
        align: Align = "left",
        outline: Colour | None = None,
    ) -> Rect:
        """Wrapped to fit the rectangle and centred down it. Returns the space that it takes."""
        fitted, lines = text.fit(words, type, max(1, rect.width), rect.height)
        pitch = text.line_height(fitted)
        top = rect.centery - pitch * len(lines) // 2
        taken, rim = [], text.outline_width(fitted) if outline else 0
        for number, line in enumerate(lines):
            image, middle = text.render(line, fitted, colour, "", outline)
            spare = rect.width - image.width + 2 * rim
            x = rect.x + (0 if align == "left" else spare if align == "right" else spare // 2)
            taken.append(Rect(x, top + number * pitch, max(0, image.width - 2 * rim), pitch))
            self.image(image, x - rim, taken[-1].centery - middle)
        return taken[0].unionall(taken[1:])


class PaintCache:
    """Keeps the draw operations of something that is costly to paint and seldom changes."""

    def __init__(self) -> None:
        self._key: object = None
        self._ops: list[DrawOp] = []

    def paint(self, canvas: Canvas, paint_key: object, painter: Callable[[Canvas], None]) -> None:
        """`paint_key` is all that the painting depends on."""
        if (paint_key, canvas.clip) != self._key:
            first = len(canvas.ops)
            painter(canvas)
            self._key, self._ops = (paint_key, canvas.clip), canvas.ops[first:]
        else:
            canvas.ops += self._ops
