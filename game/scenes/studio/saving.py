"""Saving worksheets in the user's documents folder, and saying where they went."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game import TITLE as GAME_TITLE
from game.engine.limits import InputError, quoted
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.engine.series import build_series
from game.export.formats import render
from game.export.outputs import free_path, write_files
from game.export.printing import Printing, PrintOptions
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import legible, sentence, trail
from game.shell.dialog import Waiting
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.translation import _
from game.text.wording import counted
from game.ui import desktop
from game.ui.style import SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Grid, Panel

# The share of the progress bar that making the boards takes.
_BOARDS_SHARE = 0.4
_MISSING_NAMED = 8


class Written(NamedTuple):
    paths: list[Path]
    # How many of the boards each word is missing from.
    missing: Counter[str]


def print_options(printing: Printing) -> PrintOptions:
    return PrintOptions(printing.paper, printing.large_print, printing.key)


def save(shell: Shell, puzzle: Puzzle, printing: Printing) -> None:
    work = partial(_write, puzzle, printing)
    shell.scenes.push(
        Waiting(shell, "Saving", work, lambda written: shell.scenes.push(SavedScene(shell, written)))
    )


def _write(puzzle: Puzzle, printing: Printing, on_progress: OnProgress) -> Written:
    puzzles = [puzzle]
    if printing.count > 1:
        puzzles = build_series(puzzle.spec, printing.count, lambda done: on_progress(done * _BOARDS_SHARE))
    options = print_options(printing)
    files = render(
        puzzles,
        printing.format,
        options,
        lambda done: on_progress(_BOARDS_SHARE + done * (1 - _BOARDS_SHARE)),
    )
    # The last chance to cancel: nothing has touched the disk yet.
    on_progress(1)
    try:
        paths = write_files(free_path(_folder(), puzzle.spec.title, printing.format, files), files)
    except InputError as error:
        raise InputError(sentence(str(error))) from None
    return Written(paths, Counter(unplaced.word for board in puzzles for unplaced in board.unplaced))


def _folder() -> Path:
    folder = platformdirs.user_documents_path() / GAME_TITLE
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"the folder {folder} cannot be made: {error.strerror}") from None
    return folder


class SavedScene(Scene):
    title = "Saved"
    first_focus = "open-it"

    def __init__(self, shell: Shell, written: Written) -> None:
        super().__init__(shell)
        self._written = written
        self._opening: Job[bool] | None = None

    @property
    def announcement(self) -> str:
        first = self._written.paths[0]
        return f"Saved {first.name} in {first.parent}"

    def build(self) -> Widget:
        first, *others = self._written.paths
        name = first.name + f" and {counted(len(others), 'more file')}" * bool(others)
        buttons = [
            Button("open-it", _("Open it"), partial(self._open, first), "primary"),
            Button("show-folder", _("Show folder"), partial(self._open, first.parent)),
            Button("done", _("Done"), self.back),
        ]
        lines = [
            Label(self.title, TITLE),
            Label(legible(name), STRONG, "highlight"),
            Label(f"in {trail(first.parent)}", tone="muted"),
            self._missing(),
            Grid(buttons, least_width=150),
        ]
        return self.boxed(Panel(lines, gap=16, padding=30), width=700)

    def leave(self) -> None:
        super().leave()
        if self._opening:
            self._opening.cancel()

    def _missing(self) -> Widget | None:
        missing = self._written.missing
        named = [f"{quoted(word)} ({counted(n, 'board')})" for word, n in missing.most_common(_MISSING_NAMED)]
        named += [f"{len(missing) - len(named):,} more"] * (len(missing) > len(named))
        return Label(legible(f"Left off: {', '.join(named)}."), SMALL, "danger") if missing else None

    def _open(self, path: Path) -> None:
        def check(opened: bool) -> None:
            if not opened:
                refuse(self.shell, "It did not open", f"no program here would open {path}")

        self._opening = self.shell.jobs.start(lambda _: desktop.show(path), check)
