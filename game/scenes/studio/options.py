"""Every puzzle option, as rows. A combination that cannot work is explained where the board would be."""

from copy import replace

from game.content.clues import world_of
from game.content.worlds import world_ids
from game.engine.directions import FORWARDS
from game.engine.languages import LANGUAGES, language
from game.engine.limits import MAX_SIDE, MAX_WORDS
from game.scenes.common.describing import world_name
from game.scenes.common.rows import level_row, path_row, rule_note, seed_row, twist_rows
from game.scenes.studio.directions import DirectionPicker
from game.scenes.studio.draft import Draft
from game.scenes.studio.fields import TextField, number_row
from game.scenes.studio.pasteboard import ask_grid
from game.scenes.studio.shapes import ShapePicker, shape_name
from game.shell.shell import Shell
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
    worlds = {world: world_name(world) for world in world_ids()}
    imported = bool(draft.pack.grid)
    return [
        TextField("title", _("Title"), spec.title, lambda title: choose(replace(spec, title=title))).row(
            shell
        ),
        path_row(spec.path, lambda path: choose(spec.with_rules(spec.level, path))),
        level_row(spec.level, lambda level: choose(spec.with_rules(level, spec.path))),
        None if imported else _direction_row(shell, draft),
        _note(rule_note(spec, is_generated=not imported)),
        *(_grid_rows(shell, draft) if imported else _board_rows(shell, draft)),
        *twist_rows(shell, draft.pack.twists, draft.set_twists),
        choice("world", _("World"), worlds, world_of(spec), lambda world: choose(replace(spec, world=world))),
        Switch(
            "lower-case", _("Lower case"), spec.lower_case, lambda on: choose(replace(spec, lower_case=on))
        ),
        None
        if imported
        else Switch(
            "plain-letters-as-e",
            _("Plain letters (É as E)"),
            spec.plain,
            lambda on: choose(replace(spec, plain=on)),
        ),
        choice(
            "language",
            _("Language"),
            languages,
            spec.language,
            lambda code: choose(replace(spec, language=code)),
        ),
        _note(_("Rude words in this language and in English count. With Any, those of every language do.")),
        None if imported else seed_row(shell, spec.seed, lambda seed: choose(replace(spec, seed=seed))),
    ]


def _note(words: str) -> Widget:
    return Label(words, SMALL, "muted")


def _direction_row(shell: Shell, draft: Draft) -> Widget | None:
    spec = draft.spec
    # A stored list may have both, and then needs the row to be mended.
    if spec.path == "snake" and not spec.directions:
        return None
    shown = {(): _("The level's"), FORWARDS: _("Forwards only")}.get(spec.directions, _("Your own"))
    return Option(
        "directions", _("Directions"), shown, lambda: shell.scenes.push(DirectionPicker(shell, draft))
    )


def _board_rows(shell: Shell, draft: Draft) -> list[Widget | None]:
    spec, choose = draft.spec, draft.choose
    size = f"{spec.rows}×{spec.cols}" if spec.rows else _("Automatic")
    columns = number_row(
        shell,
        "columns",
        _("Columns"),
        spec.cols,
        str(spec.cols),
        _SIDES,
        lambda cols: choose(replace(spec, cols=cols or spec.rows)),
    )
    return [
        number_row(
            shell,
            "size",
            _("Size"),
            spec.rows,
            size,
            _SIDES,
            lambda side: choose(replace(spec, rows=side, cols=side)),
        ),
        columns if spec.rows else None,
        Option("shape", _("Shape"), shape_name(spec), lambda: shell.scenes.push(ShapePicker(shell, draft))),
        number_row(
            shell,
            "words-used",
            _("Words used"),
            spec.draw,
            str(spec.draw or _("All")),
            _DRAWS,
            lambda n: choose(replace(spec, draw=n)),
        ),
        TextField(
            "hidden-message",
            _("Hidden message"),
            spec.message,
            lambda message: choose(replace(spec, message=message)),
            _LONGEST_MESSAGE,
            _("It is spread over the letters that the words leave over."),
        ).row(shell),
    ]


def _grid_rows(shell: Shell, draft: Draft) -> list[Widget | None]:
    grid = draft.pack.grid
    return [
        Option("grid", _("Grid"), f"{len(grid)}×{len(grid[0])}", lambda: ask_grid(shell, draft.add)),
        Button("make-a-new-board-instead", _("Make a new board instead"), draft.drop_grid, "quiet"),
    ]
