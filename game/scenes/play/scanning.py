"""What one-switch scanning offers on a board: a row, then a letter in it, then each next letter."""

from collections.abc import Callable
from functools import partial

from game.engine.directions import SNAKE_STEPS, Cell
from game.engine.selecting import selectable
from game.scenes.play import narration
from game.scenes.play.live_game import LiveGame
from game.scenes.play.surface import Surface
from game.shell.scan_items import ScanItem
from game.text.translation import _


def board_items(
    game: LiveGame, board: Surface, take: Callable[[Cell], object], confirm: Callable[[], object]
) -> list[ScanItem]:
    selection, lattice = game.selection, board.lattice
    puzzle = game.session.rules.board_of(game.state, game.active)

    def cell_item(cell: Cell) -> ScanItem:
        def say() -> None:
            game.shell.speech.say(narration.spelled(game, (cell,)))

        return ScanItem(lattice.square(cell), visit=say, choose=partial(take, cell))

    def row_item(cells: list[Cell]) -> ScanItem:
        def say() -> None:
            game.shell.speech.say(narration.spelled(game, tuple(cells)))

        rect = lattice.square(cells[0]).union(lattice.square(cells[-1]))
        return ScanItem(rect, visit=say, items=lambda: list(map(cell_item, cells)))

    rows = ([(r, c) for c in range(puzzle.cols) if puzzle.has((r, c))] for r in range(puzzle.rows))
    row_items = [row_item(cells) for cells in rows if cells]
    if not selection.chosen:
        return row_items
    here, is_snake = selection.chosen[-1], puzzle.spec.path == "snake"
    cancel = ScanItem(lattice.square(here), _("Cancel"), choose=selection.cancel)
    if game.session.mode.words == "dictionary" and not is_snake:
        return [*row_items, cancel]
    beside = (
        (here[0] + down, here[1] + right)
        for down, right in (SNAKE_STEPS if is_snake else selectable(puzzle.spec))
    )
    onward = [cell_item(cell) for cell in sorted(beside) if puzzle.has(cell) and cell not in selection.chosen]
    done = [ScanItem(lattice.square(here), _("Done"), choose=confirm)] if is_snake else []
    return [*onward, *done, cancel]
