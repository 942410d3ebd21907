"""What is said of the board, so that a game can be played without seeing it."""

from game.engine.directions import Cell, Cells
from game.engine.puzzle import BLANK
from game.engine.selecting import selectable
from game.scenes.play.live_game import FOGGED, LiveGame
from game.text.reasons import direction_name
from game.text.translation import _
from game.text.wording import cell_text, column_letters_text, row_letters_text

_CLOCKWISE = (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)


def spelled(game: LiveGame, cells: Cells) -> str:
    names = {BLANK: _("gap"), FOGGED: _("fog")}
    return ", ".join(names.get(letter, letter) for letter in game.letters_in_view(cells, game.active))


def cursor_text(game: LiveGame) -> str:
    selection = game.selection
    place = f"{spelled(game, (selection.cursor,))}, {cell_text(selection.cursor)}"
    if not selection.chosen:
        return f"{place}. {neighbours_text(game, selection.cursor)}"
    if selection.cursor not in selection.cells:
        return f"{place}. {_('Not in line with the start')}"
    return f"{place}. {_('Selected: {letters}').format(letters=spelled(game, selection.cells))}"


def neighbours_text(game: LiveGame, cell: Cell) -> str:
    """Only those through which a word could run."""
    board = game.session.rules.board_of(game.state, game.active)
    ways = _CLOCKWISE[::2] if board.spec.path == "snake" else selectable(board.spec)
    beside = {way: (cell[0] + way[0], cell[1] + way[1]) for way in _CLOCKWISE if way in ways}
    return ", ".join(
        f"{direction_name(way)} {spelled(game, (other,))}"
        for way, other in beside.items()
        if board.has(other)
    )


def row_text(game: LiveGame) -> str:
    row = game.selection.cursor[0]
    letters = spelled(game, tuple((row, col) for col in range(game.state.puzzle.cols)))
    return row_letters_text(row, letters)


def column_text(game: LiveGame) -> str:
    col = game.selection.cursor[1]
    letters = spelled(game, tuple((row, col) for row in range(game.state.puzzle.rows)))
    return column_letters_text(col, letters)
