"""The wording of numbers, rules and progress that several screens share."""

from game.engine.directions import Cell, Level, PathRule
from game.engine.modes.rivals import rival_name
from game.engine.state import Start, State
from game.text.dates import day_text
from game.text.rivals import RIVAL_TEXTS
from game.text.translation import N_, _, pgettext

PATH_NAMES: dict[PathRule, str] = {"line": N_("Lines"), "snake": N_("Snakes")}
LEVEL_NAMES: dict[Level, str] = {"easy": N_("Easy"), "intermediate": N_("Intermediate"), "hard": N_("Hard")}


def number_text(number: float, decimals: int = 0) -> str:
    """A number with the language's separators, such as "12,345.6"."""
    # Translators: the mark between groups of three digits, such as a full stop or a no-break space.
    thousands = pgettext("thousands separator", ",")
    point = pgettext("decimal separator", ".")
    return f"{number:,.{decimals}f}".translate({ord(","): thousands, ord("."): point})


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def cell_text(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def choices_text(mode: str, path: PathRule, level: Level) -> str:
    paths = [_(PATH_NAMES[path])] if path == "snake" else []
    return " · ".join([mode.title(), *paths, _(LEVEL_NAMES[level])])


def rules_text(start: Start) -> str:
    return choices_text(start.mode, start.puzzle.spec.path, start.level)


def title_text(state: State) -> str:
    return state.puzzle.spec.title or _("Word search")


def found_text(state: State) -> str:
    listed = len(state.puzzle.listed)
    return _("{found} of {listed} found").format(found=listed - len(state.unfound), listed=listed)


def progress_text(state: State) -> str:
    if state.start.run:
        return f"Arcade · board {state.board_index + 1} · {counted(state.scores[0], 'point')}"
    return f"{title_text(state)} · {found_text(state)}"


def source_text(start: Start) -> str:
    if start.daily:
        return _("Daily, {date}").format(date=day_text(start.daily))
    if start.fixed:
        return _("Fixed board")
    return _("Imported") if start.puzzle.spec.kind == "imported" else _("Seed {seed}").format(seed=start.seed)


def player_name(start: Start, player: int) -> str:
    if start.rival and player == start.players - 1:
        return _(RIVAL_TEXTS[rival_name(start)].name)
    return _("Player {number}").format(number=player + 1)


def headline(state: State) -> str:
    if state.start.mode == "versus":
        return "A tie!" if len(state.leaders) > 1 else f"{player_name(state.start, state.leaders[0])} wins!"
    if state.outcome == "won":
        return "Solved!"
    if state.start.run:
        return "Time's up!" if state.at == state.deadline else "Run over"
    return "Out of lives" if state.lives == 0 else "Hunt over" if state.outcome == "finished" else "Revealed"
