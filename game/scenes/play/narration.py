"""What is said of the board, so that a game can be played without seeing it."""

from game.engine.directions import Cells
from game.engine.puzzle import BLANK
from game.engine.state import State
from game.input.selection import Selection
from game.scenes.common.found_words import hunt_progress
from game.text.wording import cell_text, counted


def spelled(state: State, cells: Cells) -> str:
    return ", ".join("gap" if letter == BLANK else letter for letter in state.puzzle.read(cells))


def cursor_text(state: State, selection: Selection) -> str:
    place = f"{spelled(state, (selection.cursor,))}, {cell_text(selection.cursor)}"
    if not selection.chosen:
        return place
    if selection.cursor not in selection.cells:
        return f"{place}. Not in line with the start"
    return f"{place}. Selected: {spelled(state, selection.cells)}"


def row_text(state: State, row: int) -> str:
    return f"Row {row + 1}: {spelled(state, tuple((row, col) for col in range(state.puzzle.cols)))}"


def column_text(state: State, col: int) -> str:
    return f"Column {col + 1}: {spelled(state, tuple((row, col) for row in range(state.puzzle.rows)))}"


def words_left_text(state: State) -> str:
    words = [target.riddle.replace("____", "blank") or target.word for target in state.unfound]
    detail = hunt_progress(state) if state.start.mode == "hunt" else words
    return (
        f"{counted(len(words), 'word')} left: {', '.join(detail)}. Score {', '.join(map(str, state.scores))}"
    )
