"""The snake search's call stack, and the tree of the paths that it has tried."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, override

from pygame import Rect

from game.engine.directions import SNAKE_STEPS, Cells, Direction, step_between
from game.engine.search import SnakeStep
from game.input.actions import Point
from game.scenes.lab.picture import MATCHING, turned
from game.text.translation import _, ngettext
from game.text.wording import cell_text
from game.ui.draw import shapes, text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import CAPTION, SMALL, Type
from game.ui.widgets.base import Widget

_ROWS, _ROW, _PADDING = 6, 30, 12
_WIDEST_STEP, _NARROWEST_STEP = 52, 26


class _Card(Widget):
    """A heading over a fixed number of rows."""

    @override
    def height_for(self, width: int) -> int:
        return self._heading_height + self.style.px(_ROWS * _ROW + 2 * _PADDING)

    @property
    def _heading_height(self) -> int:
        return text.line_height(self.style.font(CAPTION))

    @property
    def inner(self) -> Rect:
        padding = self.style.px(_PADDING)
        top = self.rect.y + padding * 2 // 3 + self._heading_height
        return Rect(self.rect.x + padding, top, self.rect.width - 2 * padding, self.style.px(_ROWS * _ROW))

    def paint_card(self, canvas: Canvas) -> None:
        style = self.style
        self.paint_surface(canvas, style.palette.panel)
        heading = self.inner.move_to(height=self._heading_height, bottom=self.inner.y)
        canvas.text(self.label, heading, style.font(CAPTION), style.palette.muted)

    def paint_letter(self, canvas: Canvas, letter: str, centre: Point, fill: Colour, ink: Colour) -> None:
        size = self.style.px(_ROW - 5)
        canvas.disc(centre, size, fill)
        canvas.letter(letter, centre, Type(size * 2 // 3, "extrabold"), ink, "")


class CallStack(_Card):
    """A call for each letter of the path, the newest on top, with the ways that it has tried."""

    def __init__(self, letters: str, step: SnakeStep) -> None:
        super().__init__()
        self.label, self._letters, self._step = _("Call stack"), letters, step

    @property
    @override
    def spoken(self) -> str:
        depth = len(self._step.path)
        return ngettext("The stack holds {count} call", "The stack holds {count} calls", depth).format(
            count=depth
        )

    def _way_of(self, depth: int) -> Direction | None:
        """The way that this call is looking."""
        step, path = self._step, self._step.path
        if depth + 1 < len(path):
            return step_between(path[depth], path[depth + 1])
        return None if step.is_partial or step.cell == path[-1] else step_between(path[-1], step.cell)

    @override
    def paint(self, canvas: Canvas) -> None:
        self.paint_card(canvas)
        style, palette, path, inner = self.style, self.style.palette, self._step.path, self.inner
        height, arrow = style.px(_ROW), style.px(22)
        for row, depth in enumerate(range(max(0, len(path) - _ROWS), len(path))):
            frame = Rect(inner.x, inner.bottom - (row + 1) * height, inner.width, height - style.px(2))
            is_top, way = depth + 1 == len(path), self._way_of(depth)
            canvas.box(frame, palette.button if is_top else palette.tile, style.px(9))
            centre = frame.x + height // 2, frame.centery
            self.paint_letter(canvas, self._letters[depth], centre, palette.capsule(MATCHING), palette.ink)
            place = Rect(
                frame.x + height + style.px(4),
                frame.y,
                frame.width - height - 4 * arrow - style.px(8),
                frame.height,
            )
            canvas.text(
                f"{path[depth][0] + 1}, {path[depth][1] + 1}",
                place,
                Type(min(style.font(SMALL).size, frame.height * 4 // 5), "regular"),
                palette.text,
            )
            tried = (
                len(SNAKE_STEPS)
                if is_top and self._step.event == "dead end"
                else SNAKE_STEPS.index(way)
                if way
                else 0
            )
            for number, each in enumerate(SNAKE_STEPS):
                centre = frame.right - (4 - number) * arrow + arrow // 3, frame.centery
                if each == way:
                    canvas.disc(centre, arrow, palette.accent)
                if number < tried:
                    canvas.icon("cross", centre, arrow // 2, palette.danger)
                else:
                    ink = palette.ink if each == way else palette.muted
                    canvas.centred(turned(shapes.icon("right", arrow * 2 // 3, ink), each), centre)


class Node(NamedTuple):
    path: Cells
    # The step that grew it, or None if that is too long ago to be on show.
    grown_at: int | None
    row: int


def tree_nodes(steps: Sequence[tuple[int, SnakeStep]]) -> list[Node]:
    """In the order that they grew. Each new branch takes the next row, and only the last rows are kept."""
    first = steps[0][1].path if steps else ()
    ancestors = first[:-1] if steps and steps[0][1].is_partial else first
    nodes = [Node(ancestors[: depth + 1], None, 0) for depth in range(len(ancestors))]
    for index, step in steps:
        if step.is_partial:
            row = nodes[-1].row + (nodes[-1].path != step.path[:-1]) if nodes else 0
            nodes.append(Node(step.path, index, row))
    top = max(0, nodes[-1].row + 1 - _ROWS) if nodes else 0
    kept = next((node.path for node in nodes if node.row == top), ())
    shown = (node for node in nodes if node.row >= top or node.path == kept[: len(node.path)])
    return [node._replace(row=max(0, node.row - top)) for node in shown]


class SearchTree(_Card):
    """Left and right pick a node, and choosing one goes back to the step that grew it."""

    id = "tree"

    def __init__(
        self,
        letters: str,
        steps: Sequence[tuple[int, SnakeStep]],
        skips: Callable[[Cells], bool],
        go_to: Callable[[int], object],
    ) -> None:
        super().__init__()
        self.label, self._letters, self._skips, self._go_to = _("Search tree"), letters, skips, go_to
        self.nodes, self._path = tree_nodes(steps), steps[-1][1].path if steps else ()
        self._picked, self.focusable = len(self.nodes) - 1, True

    @property
    @override
    def spoken(self) -> str:
        if not self.nodes:
            return self.label
        path = self.nodes[self._picked].path
        return f"{self.label}: {', '.join(self._letters[: len(path)])}, {cell_text(path[-1])}"

    def centre_of(self, node: Node) -> Point:
        style, inner = self.style, self.inner
        pitch = max(style.px(_NARROWEST_STEP), min(style.px(_WIDEST_STEP), inner.width // len(self._letters)))
        hidden = max(0, max(len(each.path) for each in self.nodes) - inner.width // pitch)
        x = inner.x + (len(node.path) - 1 - hidden) * pitch + style.px(_ROW) // 2
        return x, inner.y + node.row * style.px(_ROW) + style.px(_ROW) // 2

    @override
    def step(self, direction: Direction) -> bool:
        picked = self._picked + direction[1]
        if is_taken := bool(direction[1]) and 0 <= picked < len(self.nodes):
            self._picked = picked
        return is_taken

    @override
    def activate(self) -> None:
        if self.nodes and (index := self.nodes[self._picked].grown_at) is not None:
            self._go_to(index)

    @override
    def tap(self, position: Point) -> None:
        if self.nodes:
            self._picked = min(
                range(len(self.nodes)), key=lambda n: math.dist(self.centre_of(self.nodes[n]), position)
            )
            self.activate()

    @override
    def paint(self, canvas: Canvas) -> None:
        self.paint_card(canvas)
        palette, thickness = self.style.palette, max(2, self.style.px(3))
        centres = {node.path: self.centre_of(node) for node in self.nodes}
        with canvas.clipped(self.inner):
            for path, (x, y) in centres.items():
                if parent := centres.get(path[:-1]):
                    colour = palette.text if path == self._path[: len(path)] else palette.ghost
                    canvas.fill((parent[0] - thickness // 2, parent[1], thickness, y - parent[1]), colour)
                    canvas.fill((parent[0], y - thickness // 2, x - parent[0], thickness), colour)
            for path, centre in centres.items():
                letter, is_live = self._letters[len(path) - 1], path == self._path[: len(path)]
                if self._skips(path):
                    self.paint_letter(canvas, letter, centre, palette.tile, palette.muted)
                elif is_live:
                    self.paint_letter(canvas, letter, centre, palette.capsule(MATCHING), palette.ink)
                else:
                    self.paint_letter(canvas, letter, centre, palette.alarm, palette.ink)
                if is_live:
                    canvas.disc(centre, self.style.px(_ROW - 3), palette.text, max(2, self.style.px(2)))

    @override
    def paint_focus(self, canvas: Canvas) -> None:
        super().paint_focus(canvas)
        if self.nodes:
            centre = self.centre_of(self.nodes[self._picked])
            canvas.disc(centre, self.style.px(_ROW + 6), self.style.palette.highlight, self.style.px(3))
