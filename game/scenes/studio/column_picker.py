"""Shows the rows of a list that can be read in more than one way, and lets the user say how."""

from collections.abc import Callable
from copy import replace
from typing import NamedTuple, override

from game.engine.limits import InputError
from game.readers.notes import BY_THE_RULES, PuzzleSource, Reading, Separator, Sheets, WordList
from game.readers.word_lists import lay_out, word_list_of
from game.scenes.studio.phrases import legible, sentence
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import N_, _, explain
from game.text.wording import labelled, words_text
from game.ui.style import CAPTION, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Panel, Row
from game.ui.widgets.options import Switch, choice

_ROWS_SHOWN, _COLUMNS_SHOWN, _MOST_COLUMNS = 5, 4, 26
_SEPARATORS: dict[Separator, str] = {
    "none": N_("Nothing"),
    "tab": N_("Tab"),
    "comma": N_("Comma"),
    "semicolon": N_("Semicolon"),
    "bar": N_("Vertical bar"),
    "slash": N_("Slash"),
    "dash": N_("Dash or colon"),
    "hyphen": N_("Hyphen"),
    "space": N_("Space"),
}


class Doubtful(NamedTuple):
    """A list whose reading the rules could only guess at."""

    sheets: Sheets


class ColumnPicker(Scene):
    first_focus = "word-column"

    def __init__(self, shell: Shell, doubtful: Doubtful, take: Callable[[PuzzleSource], object]) -> None:
        super().__init__(shell)
        self.title, self._sheets, self._take = _("How should this list be read?"), doubtful.sheets, take
        self._reading = BY_THE_RULES
        self._table = lay_out(next(iter(self._sheets.values())), self._reading)
        self._words: WordList | None = None
        self._problem = ""
        self._choose(self._reading)

    @override
    def build(self) -> Widget:
        table, words = self._table, self._words
        doubts = [
            Label(sentence(note.text), SMALL, "highlight")
            for note in filter(None, (table.doubt, *table.notes))
        ]
        sample = ", ".join(legible(entry.word, 20) for entry in words.entries[:6]) if words else ""
        result = labelled(words_text(len(words.entries)), sample) if words else self._problem
        body = [
            *doubts,
            self._rows(),
            Grid(self._options(), least_width=440, most=2, gap=8),
            Label(result, STRONG),
        ]
        add = Button("add", _("Add these words"), self._add, "primary") if words else None
        return self.framed(Column(body), add, width=1100)

    def _rows(self) -> Widget:
        table, roles = self._table, {"words": _("Words"), "clues": _("Clues"), "secret": _("Secret")}
        role_of = {column: roles[role] for role, column in table.columns.items()}
        first = max(0, table.columns.get("words", 0) - _COLUMNS_SHOWN + 2)
        columns = range(first, min(self._width, first + _COLUMNS_SHOWN))
        unused = _("Left out") if table.columns else _("Words")
        lines = [
            Row(Label(f"{n + 1} · {role_of.get(n, unused)}", CAPTION, "highlight", lines=1) for n in columns)
        ]
        for row in table.rows[:_ROWS_SHOWN]:
            used = (role_of or columns) if row.role == "words" else ()
            lines.append(Row(self._cell(row.cell(n), n in used) for n in columns))
        return Panel(lines, gap=2, padding=14)

    def _cell(self, text: str, is_used: bool) -> Widget:
        shown = legible(text, 9 if self.shell.style.large_text else 18)
        return Label(shown, CAPTION, lines=1) if is_used else Label(shown, SMALL, "muted", lines=1)

    def _options(self) -> list[Widget | None]:
        table, now, choose = self._table, self._reading, self._choose
        numbers = {n: _("Column {number}").format(number=n) for n in range(1, self._width + 1)}
        words, clues = (table.columns.get(role, -1) + 1 for role in ("words", "clues"))
        sheets = {number: legible(name, 20) for number, name in enumerate(self._sheets, 1)}
        separators = {each: _(name) for each, name in _SEPARATORS.items()}
        spare = {n: name for n, name in numbers.items() if words and n != words}
        return [
            choice(
                "word-column",
                _("Words"),
                numbers | {0: _("Every column")},
                words,
                lambda n: choose(replace(now, word_column=n, clue_column=0)),
            ),
            choice(
                "clue-column",
                _("Clues"),
                {0: _("None")} | spare,
                clues,
                lambda n: choose(replace(now, word_column=words, clue_column=n)),
            ),
            Switch(
                "heading",
                _("The first row is a heading"),
                bool(table.first("heading")),
                lambda on: choose(replace(now, heading=on)),
            ),
            Switch(
                "title-row",
                _("The first row is the title"),
                bool(table.first("title")),
                lambda on: choose(replace(now, title_row=on)),
            ),
            choice(
                "separator",
                _("Between cells"),
                separators,
                table.separator,
                lambda each: choose(Reading(sheet=now.sheet, separator=each)),
            ),
            choice("sheet", _("Sheet"), sheets, now.sheet or 1, lambda n: choose(Reading(sheet=n)))
            if len(sheets) > 1
            else None,
        ]

    @property
    def _width(self) -> int:
        return min(_MOST_COLUMNS, max((len(row.cells) for row in self._table.rows[:200]), default=1))

    def _choose(self, reading: Reading) -> None:
        self._reading, self._words = reading, None
        try:
            self._table = lay_out(list(self._sheets.values())[(reading.sheet or 1) - 1], reading)
            self._words = word_list_of(self._table)
        except InputError as error:
            self._problem = sentence(explain(error))
        self.refresh()

    def _add(self) -> None:
        if self._words:
            self.shell.scenes.pop()
            self._take(PuzzleSource(replace(self._words, notes=())))
