"""Saving worksheets in the user's documents folder, and saying where they went."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple, override

import platformdirs

from game import TITLE as GAME_TITLE
from game.engine.limits import InputError, quoted
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.export.formats import render
from game.export.outputs import free_path, write_files
from game.export.printing import Printing
from game.export.wording import file_title
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import legible, sentence, trail
from game.scenes.studio.printout import Printout
from game.shell.dialog import Waiting
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.translation import _, explain, ngettext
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


def save(shell: Shell, puzzle: Puzzle, printing: Printing) -> None:
    save_printout(shell, Printout((puzzle,), printing))


def save_printout(shell: Shell, printout: Printout) -> None:
    work = partial(_write, printout)
    shell.scenes.push(
        Waiting(shell, _("Saving"), work, lambda written: shell.scenes.push(SavedScene(shell, written)))
    )


def _write(printout: Printout, on_progress: OnProgress) -> Written:
    printing = printout.printing
    sheets = printout.sheets(lambda done: on_progress(done * _BOARDS_SHARE))
    files = render(
        sheets,
        printing.format,
        printing,
        lambda done: on_progress(_BOARDS_SHARE + done * (1 - _BOARDS_SHARE)),
    )
    # The last chance to cancel: nothing has touched the disk yet.
    on_progress(1)
    try:
        paths = write_files(free_path(_folder(), file_title(sheets, printing), printing.format, files), files)
    except InputError as error:
        raise InputError(sentence(explain(error))) from None
    return Written(paths, Counter(unplaced.word for sheet in sheets for unplaced in sheet.puzzle.unplaced))


def _folder() -> Path:
    folder = platformdirs.user_documents_path() / GAME_TITLE
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            "the folder {folder} cannot be made: {reason}", folder=folder, reason=error.strerror
        ) from None
    return folder


class SavedScene(Scene):
    first_focus = "open-it"

    def __init__(self, shell: Shell, written: Written) -> None:
        super().__init__(shell)
        self.title, self._written = _("Saved"), written
        self._opening: Job[bool] | None = None

    @property
    @override
    def announcement(self) -> str:
        first = self._written.paths[0]
        return _("Saved {file} in {folder}").format(file=first.name, folder=first.parent)

    @override
    def build(self) -> Widget:
        first, *others = self._written.paths
        name = ngettext("{file} and {count} more file", "{file} and {count} more files", len(others))
        buttons = [
            Button("open-it", _("Open it"), partial(self._open, first), "primary"),
            Button("show-folder", _("Show folder"), partial(self._open, first.parent)),
            Button("done", _("Done"), self.back),
        ]
        lines = [
            Label(self.title, TITLE),
            Label(
                legible(name.format(file=first.name, count=len(others)) if others else first.name),
                STRONG,
                "highlight",
            ),
            Label(_("Folder: {folder}").format(folder=trail(first.parent)), tone="muted"),
            self._missing(),
            Grid(buttons, least_width=150),
        ]
        return self.boxed(Panel(lines, gap=16, padding=30), width=700)

    @override
    def leave(self) -> None:
        super().leave()
        if self._opening:
            self._opening.cancel()

    def _missing(self) -> Widget | None:
        missing = self._written.missing
        named = [
            ngettext("{word} ({count} board)", "{word} ({count} boards)", count).format(
                word=quoted(word), count=count
            )
            for word, count in missing.most_common(_MISSING_NAMED)
        ]
        words = ", ".join([*named, "…"] if len(missing) > len(named) else named)
        return (
            Label(legible(_("Left off: {words}").format(words=words)), SMALL, "danger") if missing else None
        )

    def _open(self, path: Path) -> None:
        def check(opened: bool) -> None:
            if not opened:
                refuse(
                    self.shell,
                    _("It did not open"),
                    _("No program here would open {path}.").format(path=path),
                )

        self._opening = self.shell.jobs.start(lambda _on_progress: desktop.show(path), check)
