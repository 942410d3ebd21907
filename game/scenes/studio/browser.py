"""Choosing a file, with any device."""

import os
import string
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.engine.limits import InputError
from game.scenes.studio.phrases import legible, sentence, trail
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.translation import N_, _, pgettext
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row
from game.ui.widgets.options import Switch
from game.ui.widgets.pager import Pager

_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".ipuz", ".xlsx", ".xlsm", ".xls", ".ods", ".odt", ".docx")


class _Item(NamedTuple):
    path: Path
    is_folder: bool


def _places() -> dict[str, Path]:
    places = {
        N_("Documents"): platformdirs.user_documents_path(),
        N_("Downloads"): platformdirs.user_downloads_path(),
        N_("Desktop"): platformdirs.user_desktop_path(),
        N_("Home"): Path.home(),
    }
    return {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112


def _listing(folder: Path) -> list[_Item]:
    """Folders and then ordinary files, by name, without hidden ones."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise InputError("this folder cannot be opened: {reason}", reason=error.strerror) from None
    if sys.platform == "win32" and folder == folder.parent:
        paths += [Path(f"{letter}:\\") for letter in string.ascii_uppercase if letter != folder.drive[0]]
    # Unlike Path's own tests, these never raise for an entry that may not be examined.
    items = [_Item(path, True) for path in paths if os.path.isdir(path)]  # noqa: PTH112
    items += [_Item(path, False) for path in paths if os.path.isfile(path)]  # noqa: PTH113
    return sorted(items, key=lambda item: (not item.is_folder, item.path.name.casefold()))


class Browser(Scene):
    def __init__(self, shell: Shell, on_choose: Callable[[Path], object]) -> None:
        super().__init__(shell)
        self.title = _("Open a file")
        self._on_choose = on_choose
        self._places = _places()
        self._folder = next(iter(self._places.values()), Path.cwd())
        self._pager = Pager(36, self.refresh)
        self._items: list[_Item] = []
        self._status, self._every_kind = "", False
        self._job: Job[list[_Item]] | None = None

    def enter(self) -> None:
        super().enter()
        self._visit(self._folder)

    def leave(self) -> None:
        super().leave()
        self._stop()

    def build(self) -> Widget:
        places = [
            Button(
                name.lower(),
                _(name),
                partial(self._visit, path),
                "chosen" if path == self._folder else "normal",
            )
            for name, path in self._places.items()
        ]
        up = Button(
            "up",
            pgettext("to the parent folder", "Up"),
            partial(self._visit, self._folder.parent),
            icon="shift",
            snug=True,
        )
        shown, pages = self._pager.cut(self._wanted())
        status = self._status or ("" if shown else _("There are no lists or puzzle files in this folder."))
        body = [
            Grid(places, least_width=130) if places else None,
            Row([up, Label(trail(self._folder), SMALL, "muted")], gap=18),
            pages,
            Label(status, tone="muted") if status else Grid(map(self._button, shown), 280, most=3, gap=8),
            Switch(
                "show-every-kind-of-file",
                _("Show every kind of file"),
                self._every_kind,
                self._show_every_kind,
            ),
        ]
        return self.framed(Column(body), width=1000)

    def _wanted(self) -> list[_Item]:
        return [
            item
            for item in self._items
            if item.is_folder or self._every_kind or item.path.suffix.lower() in _ENDINGS
        ]

    def _button(self, item: _Item) -> Widget:
        name = legible(item.path.name or item.path.drive, 60)
        if item.is_folder:
            return Button(_key(item), name, partial(self._visit, item.path), "quiet", icon="folder")
        return Button(_key(item), name, partial(self._choose, item.path))

    def _show_every_kind(self, on: bool) -> None:
        self._every_kind = on
        self.refresh()

    def _visit(self, folder: Path) -> None:
        self._stop()
        self._folder, self._items, self._status, self._pager.page = folder, [], _("Looking…"), 0
        self._job = self.shell.jobs.start(lambda _told: _listing(folder), self._show, self._fail)
        self.refresh("up")

    def _show(self, items: list[_Item]) -> None:
        self._items, self._status = items, ""
        self.refresh(next(map(_key, self._wanted()), "up"))

    def _fail(self, reason: str) -> None:
        self._status = sentence(reason)
        self.shell.speech.say(self._status)
        self.refresh()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _choose(self, path: Path) -> None:
        self.shell.scenes.pop()
        self._on_choose(path)


def _key(item: _Item) -> str:
    return f"open {item.path.name or item.path.drive}"
