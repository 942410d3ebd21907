"""Every puzzle option, as rows. A combination that cannot work is explained where the board would be."""

from game.engine.directions import FORWARDS
from game.engine.languages import LANGUAGES, language
from game.engine.limits import MAX_SIDE, MAX_WORDS
from game.engine.puzzle import Spec
from game.scenes.common.rows import level_row, path_row, seed_row
from game.scenes.setup.new_game import SNAKE_NOTES
from game.scenes.studio.directions import DirectionPicker
from game.scenes.studio.draft import Draft
from game.scenes.studio.fields import TextField, number_row
from game.scenes.studio.pasteboard import ask_grid
from game.scenes.studio.shapes import ShapePicker, shape_name
from game.shell.shell import Shell
from game.text.reasons import directions_text
from game.text.translation import _
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.options import Option, Switch, choice

_SIDES = (5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 40, 50, 75, MAX_SIDE)
_DRAWS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100, 200, MAX_WORDS)
_LONGEST_MESSAGE = 120


def option_rows(shell: Shell, draft: Draft) -> list[Widget | None]:
    spec, choose = draft.spec, draft.choose
    languages = {"": _("Any")} | {code: language(code).name for code in LANGUAGES}
    imported = bool(draft.pack.grid)
    return [
        TextField("Title", spec.title, lambda title: choose(title=title)).row(shell),
        path_row(spec.path, lambda path: choose(path=path)),
        level_row(spec.level, lambda level: choose(level=level)),
        None if imported else _direction_row(shell, draft),
        _note(_rule(spec, imported)),
        *(_grid_rows(shell, draft) if imported else _board_rows(shell, draft)),
        Switch("lower-case", _("Lower case"), spec.lower_case, lambda on: choose(lower_case=on)),
        None
        if imported
        else Switch(
            "plain-letters-as-e", _("Plain letters (É as E)"), spec.plain, lambda on: choose(plain=on)
        ),
        choice("language", _("Language"), languages, spec.language, lambda code: choose(language=code)),
        _note(_("Rude words in this language and in English count. With Any, those of every language do.")),
        None if imported else seed_row(shell, spec.seed, lambda seed: choose(seed=seed)),
    ]


def _note(words: str) -> Widget:
    return Label(words, SMALL, "muted")


def _rule(spec: Spec, imported: bool) -> str:
    if spec.path == "line":
        return directions_text(spec.permitted)
    return "Words run through side-by-side letters." if imported else SNAKE_NOTES[spec.level]


def _direction_row(shell: Shell, draft: Draft) -> Widget | None:
    spec = draft.spec
    # A stored list may have both, and then needs the row to be mended.
    if spec.path == "snake" and not spec.directions:
        return None
    shown = {(): "The level's", FORWARDS: "Forwards only"}.get(spec.directions, "Your own")
    return Option(
        "directions", _("Directions"), shown, lambda: shell.scenes.push(DirectionPicker(shell, draft))
    )


def _board_rows(shell: Shell, draft: Draft) -> list[Widget | None]:
    spec, choose = draft.spec, draft.choose
    size = f"{spec.rows}×{spec.cols}" if spec.rows else "Automatic"
    columns = number_row(
        shell, "Columns", spec.cols, str(spec.cols), _SIDES, lambda cols: choose(cols=cols or spec.rows)
    )
    return [
        number_row(shell, "Size", spec.rows, size, _SIDES, lambda side: choose(rows=side, cols=side)),
        columns if spec.rows else None,
        Option("shape", _("Shape"), shape_name(spec), lambda: shell.scenes.push(ShapePicker(shell, draft))),
        number_row(shell, "Words used", spec.draw, str(spec.draw or "All"), _DRAWS, lambda n: choose(draw=n)),
        TextField(
            "Hidden message",
            spec.message,
            lambda message: choose(message=message),
            _LONGEST_MESSAGE,
            "It fills the first letters that the words leave over.",
        ).row(shell),
    ]


def _grid_rows(shell: Shell, draft: Draft) -> list[Widget | None]:
    grid = draft.pack.grid
    return [
        Option(
            "grid", _("Grid"), f"Imported, {len(grid)}×{len(grid[0])}", lambda: ask_grid(shell, draft.add)
        ),
        Button("make-a-new-board-instead", _("Make a new board instead"), draft.drop_grid, "quiet"),
    ]
