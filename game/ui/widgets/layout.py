"""Containers. Lengths are in units; a child that is None is left out."""

from collections.abc import Iterable

from pygame import Rect

from game.ui.draw.canvas import Canvas
from game.ui.style import GAP, RADIUS
from game.ui.widgets.base import Widget
from game.ui.widgets.scroll import Scroll

Children = Iterable[Widget | None]


class Spacer(Widget):
    def __init__(self, height: int = 0) -> None:
        super().__init__()
        self._height = height

    def height_for(self, width: int) -> int:
        return self.style.px(self._height)


class _Container(Widget):
    def __init__(self, children: Children, gap: int) -> None:
        super().__init__()
        self.children = [child for child in children if child]
        self._gap = gap
        self._heights: dict[tuple[Widget, int], int] = {}

    def height_of(self, child: Widget, width: int) -> int:
        """Asked once, or each level of nesting would measure all that is below it again."""
        if (child, width) not in self._heights:
            self._heights[child, width] = child.height_for(width)
        return self._heights[child, width]

    def gaps(self, count: int) -> int:
        return self.style.px(self._gap) * max(0, count - 1)


class Column(_Container):
    def __init__(self, children: Children, gap: int = GAP, padding: int = 0) -> None:
        super().__init__(children, gap)
        self._padding = padding

    def height_for(self, width: int) -> int:
        padding = 2 * self.style.px(self._padding)
        heights = [self.height_of(child, width - padding) for child in self.children]
        return sum(heights) + self.gaps(len(heights)) + padding

    def place(self, rect: Rect) -> None:
        self.rect = rect
        inner = rect.inflate(-2 * self.style.px(self._padding), -2 * self.style.px(self._padding))
        heights = [self.height_of(child, inner.width) for child in self.children]
        spare = max(0, inner.height - sum(heights) - self.gaps(len(heights)))
        growth = sum(child.growth for child in self.children) or 1
        y = inner.y
        for child, least in zip(self.children, heights, strict=True):
            height = least + int(spare * child.growth / growth)
            child.place(Rect(inner.x, y, inner.width, height))
            y += height + self.gaps(2)


class Panel(Column):
    """A column on a card, or within another card, in a sunken well."""

    is_card = True

    def __init__(self, children: Children, gap: int = GAP, padding: int = 18) -> None:
        super().__init__(children, gap, padding)

    def paint(self, canvas: Canvas) -> None:
        palette = self.style.palette
        if self.on_card and not palette.outline:
            canvas.box(self.rect, palette.tile, self.style.px(RADIUS))
        else:
            self.paint_surface(canvas, palette.panel, radius=RADIUS + 8)
        super().paint(canvas)


class ScrollingCard(Widget):
    """A card as tall as its content, or where that does not fit, scrolling. A footer stays just under it.

    Content that is `grown` fills the whole height.
    """

    growth = 1.0
    _PADDING = 22

    def __init__(self, content: Widget, footer: Widget | None = None) -> None:
        super().__init__()
        self._content, self._footer = content, footer or Spacer()
        self._card = Panel([Scroll(content)], padding=self._PADDING)
        self.children = [self._card, self._footer]

    def height_for(self, width: int) -> int:
        return self._card.height_for(width) + self._footer.height_for(width)

    def place(self, rect: Rect) -> None:
        self.rect, padding = rect, 2 * self.style.px(self._PADDING)
        footer = self._footer.height_for(rect.width)
        gap = self.style.px(GAP + 4) if footer else 0
        height = rect.height - footer - gap
        if not self._content.growth:
            height = min(height, self._content.height_for(rect.width - padding) + padding)
        self._card.place(rect.move_to(height=height))
        self._footer.place(rect.move_to(y=rect.y + height + gap, height=footer))


class Row(_Container):
    """Side by side. Children without a width of their own share the rest, by `shares` or equally."""

    def __init__(self, children: Children, gap: int = GAP, shares: tuple[float, ...] = ()) -> None:
        super().__init__(children, gap)
        self._shares = shares or (1,) * len(self.children)

    def _widths(self, width: int) -> list[int]:
        wanted = [
            (child.width_wanted(), share) for child, share in zip(self.children, self._shares, strict=True)
        ]
        spare = max(0, width - sum(own or 0 for own, _ in wanted) - self.gaps(len(wanted)))
        shared = sum(share for own, share in wanted if own is None)
        return [int(spare * share / shared) if own is None else own for own, share in wanted]

    def height_for(self, width: int) -> int:
        pairs = zip(self.children, self._widths(width), strict=True)
        return max((self.height_of(child, share) for child, share in pairs), default=0)

    def place(self, rect: Rect) -> None:
        self.rect, x = rect, rect.x
        for child, width in zip(self.children, self._widths(rect.width), strict=True):
            child.place(Rect(x, rect.y, width, rect.height))
            x += width + self.gaps(2)


class Grid(_Container):
    """Equal columns: as many as `most`, or fewer so that each has `least_width` units of text."""

    def __init__(self, children: Children, least_width: int = 0, most: int = 0, gap: int = GAP) -> None:
        super().__init__(children, gap)
        self._least_width, self._most = least_width, most or len(self.children)

    def _rows(self, width: int) -> tuple[int, list[tuple[list[Widget], int]]]:
        """The width of a cell, and each row's children with its height."""
        fitting = (width + self.gaps(2)) // (self.style.text_px(self._least_width) + self.gaps(2) or 1)
        columns = max(1, min(self._most, fitting))
        if columns < len(self.children) == self._most:
            # Wrap evenly: four that do not fit side by side go two and two, not three and one.
            columns = -(-self._most // -(-self._most // columns))
        cell = (width - self.gaps(columns)) // columns
        rows = [
            list(self.children[first : first + columns]) for first in range(0, len(self.children), columns)
        ]
        return cell, [(row, max(self.height_of(child, cell) for child in row)) for row in rows]

    def height_for(self, width: int) -> int:
        _, rows = self._rows(width)
        return sum(height for _, height in rows) + self.gaps(len(rows))

    def place(self, rect: Rect) -> None:
        self.rect, y = rect, rect.y
        cell, rows = self._rows(rect.width)
        spare = max(0, rect.height - sum(height for _, height in rows) - self.gaps(len(rows)))
        for row, least in rows:
            height = least + (spare // len(rows) if self.growth else 0)
            for column, child in enumerate(row):
                child.place(Rect(rect.x + column * (cell + self.gaps(2)), y, cell, height))
            y += height + self.gaps(2)


class Overlay(Widget):
    """Children in the same place, the last on top. It needs the height of the tallest."""

    def __init__(self, children: list[Widget]) -> None:
        super().__init__()
        self.children = children

    def height_for(self, width: int) -> int:
        return max(child.height_for(width) for child in self.children)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for child in self.children:
            child.place(rect)


class AtTop(Widget):
    """Keeps its child from being stretched to the height of a row."""

    def __init__(self, child: Widget) -> None:
        super().__init__()
        self.children = [child]

    def width_wanted(self) -> int | None:
        return self.children[0].width_wanted()

    def height_for(self, width: int) -> int:
        return self.children[0].height_for(width)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.children[0].place(rect.move_to(height=self.height_for(rect.width)))


class Pair(Widget):
    """Two parts, side by side where there is room, and otherwise one above the other."""

    def __init__(
        self, first: Widget, second: Widget, shares: tuple[float, float] = (1, 1), gap: int = 24
    ) -> None:
        super().__init__()
        self.children = [first, second]
        self._row, self._column = Row(self.children, gap, shares), Column(self.children, gap)

    def _layout(self) -> Widget:
        layout = self._column if self.style.narrow else self._row
        layout.style = self.style
        return layout

    def height_for(self, width: int) -> int:
        return self._layout().height_for(width)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self._layout().place(rect)


class Centred(Widget):
    """Keeps its child to a readable width, and to a height unless the child needs more."""

    def __init__(self, child: Widget, width: int, height: int | None = None) -> None:
        super().__init__()
        self.children = [child]
        self._width, self._height = width, height

    def height_for(self, width: int) -> int:
        return self.children[0].height_for(min(width, self.style.text_px(self._width)))

    def place(self, rect: Rect) -> None:
        self.rect = rect
        height = rect.height
        if self._height is not None:
            height = min(height, max(self.style.px(self._height), self.height_for(rect.width)))
        inner = Rect(0, 0, min(rect.width, self.style.text_px(self._width)), height)
        self.children[0].place(inner.move_to(center=rect.center))


class Beside(Widget):
    """A board as large as will go, and a panel: to its right, or on a portrait screen below it.

    `head` tops the panel, or on a portrait screen goes above the board. The panel should scroll.
    """

    def __init__(
        self,
        board: Widget,
        panel: Widget,
        head: Widget | None = None,
        aspect: float = 1,
        panel_width: int = 400,
    ) -> None:
        super().__init__()
        self._board, self._panel, self._head = board, panel, head or Spacer()
        self._aspect, self._panel_width = aspect, panel_width
        self.children = [self._head, board, panel]

    def place(self, rect: Rect) -> None:
        self.rect, style = rect, self.style
        gap = style.px(GAP)
        if style.portrait:
            head = self._place_head(rect)
            below = self._panel.height_for(rect.width) + style.px(self._panel_width - 290)
            height = max(
                rect.height // 5, min(int(rect.width / self._aspect), rect.bottom - head - below - gap)
            )
            self._board.place(Rect(rect.x, head, rect.width, height))
            self._panel.place(
                Rect(rect.x, head + height + gap, rect.width, rect.bottom - head - height - gap)
            )
            return
        gap *= 2
        least = min(round(style.px(self._panel_width) * style.text_scale**0.3), rect.width * 3 // 5)
        width = min(int(rect.height * self._aspect), rect.width - least - gap)
        panel = min(rect.width - width - gap, least * 3 // 2)
        x = rect.centerx - (width + gap + panel) // 2
        self._board.place(Rect(x, rect.y, width, rect.height))
        side = Rect(x + width + gap, rect.y, panel, rect.height)
        head = self._place_head(side)
        self._panel.place(Rect(side.x, head, panel, side.bottom - head))

    def _place_head(self, rect: Rect) -> int:
        """Where the space under it starts."""
        height = self._head.height_for(rect.width)
        self._head.place(rect.move_to(height=height))
        return rect.y + height + (self.style.px(GAP) if height else 0)
