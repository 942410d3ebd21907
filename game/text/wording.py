"""The wording of numbers, rules and progress that several screens share."""

from game.engine.directions import Cell, Level, PathRule
from game.engine.modes.rivals import rival_name
from game.engine.state import Start, State
from game.text.dates import day_text
from game.text.rivals import RIVAL_TEXTS
from game.text.translation import N_, _, ngettext, pgettext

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


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=number_text(points))


def words_text(words: int) -> str:
    return ngettext("{count} word", "{count} words", words).format(count=number_text(words))


def steps_text(steps: int) -> str:
    return ngettext("{count} step", "{count} steps", steps).format(count=number_text(steps))


def streak_text(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days).format(count=days)


def cell_text(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def found_text(state: State) -> str:
    listed = len(state.puzzle.listed)
    return _("{found} of {listed} found").format(found=listed - len(state.unfound), listed=listed)


def source_text(start: Start) -> str:
    if start.daily:
        return _("Daily, {date}").format(date=day_text(start.daily))
    if start.fixed:
        return _("Fixed board")
    return (
        _("Imported")
        if start.puzzle.spec.kind == "imported" and not start.run
        else _("Seed {seed}").format(seed=start.seed)
    )


def player_name(start: Start, player: int) -> str:
    if player >= start.people:
        return _(RIVAL_TEXTS[rival_name(start)].name)
    return _("Player {number}").format(number=player + 1)


def labelled(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def row_letters_text(row: int, letters: str) -> str:
    return _("Row {number}: {letters}").format(number=row + 1, letters=letters)


def column_letters_text(col: int, letters: str) -> str:
    return _("Column {number}: {letters}").format(number=col + 1, letters=letters)
