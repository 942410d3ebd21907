"""How numbers and rules are put into words, wherever they are shown or spoken."""

from datetime import date

from game.engine.directions import Cell, Level, PathRule
from game.engine.state import Mode, Start, State

PATH_NAMES: dict[PathRule, str] = {"line": "Lines", "snake": "Snakes"}


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def day_text(day: date) -> str:
    return f"{day.day} {day:%B}"


def cell_text(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def choices_text(mode: Mode, path: PathRule, level: Level) -> str:
    return " · ".join([mode.title(), *[PATH_NAMES[path]] * (path == "snake"), level.title()])


def rules_text(start: Start) -> str:
    return choices_text(start.mode, start.puzzle.spec.path, start.level)


def title_text(state: State) -> str:
    return state.puzzle.spec.title or "Word search"


def found_text(state: State) -> str:
    listed = len(state.puzzle.listed)
    return f"{listed - len(state.unfound)} of {listed} found"


def progress_text(state: State) -> str:
    if state.start.run:
        return f"Arcade · board {state.stage + 1} · {counted(state.scores[0], 'point')}"
    return f"{title_text(state)} · {found_text(state)}"


def source_text(start: Start) -> str:
    if start.daily:
        return f"Daily, {day_text(start.daily)}"
    if start.fixed:
        return "Fixed board"
    return "Imported" if start.puzzle.spec.kind == "imported" else f"Seed {start.seed}"


def player_name(start: Start, player: int) -> str:
    return "Computer" if start.rival and player == start.players - 1 else f"Player {player + 1}"


def headline(state: State) -> str:
    if state.start.mode == "versus":
        return "A tie!" if len(state.leaders) > 1 else f"{player_name(state.start, state.leaders[0])} wins!"
    if state.outcome == "won":
        return "Solved!"
    if state.start.run:
        return "Time's up!" if state.at == state.deadline else "Run over"
    return "Out of lives" if state.lives == 0 else "Hunt over" if state.outcome == "finished" else "Revealed"
