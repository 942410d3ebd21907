"""Taking in what is pasted, dropped on the window or opened."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.engine.limits import InputError
from game.input.actions import Action, Command, Dropped
from game.readers.files import read_sheets
from game.readers.notes import Sheets
from game.scenes.studio.browser import Browser
from game.scenes.studio.phrases import legible, sentence
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.translation import _
from game.ui import desktop
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


def refuse(shell: Shell, title: str, reason: str) -> None:
    shell.sounds.play("again")
    shell.scenes.push(Dialog(shell, title, sentence(reason)))


class Intake[T](Scene):
    """Reads each offer with `parse`, off the frame, and hands the results to `receive`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._offers: list[Path | str] = []
        self._reading: Job[Any] | None = None

    @abstractmethod
    def parse(self, sheets: Sheets) -> T: ...

    @abstractmethod
    def receive(self, read: Sequence[T]) -> None: ...

    def handle(self, action: Action) -> None:
        match action:
            case Dropped():
                self._offers.append(Path(action.content) if action.is_file else action.content)
            case Command(name="paste"):
                self.paste()
            case _:
                super().handle(action)

    def update(self, ms: float) -> bool:
        # One drop arrives as an event for each file, or on X11 for each line, so offers are read together.
        if self._offers and not self._reading:
            offers, self._offers = self._offers, []
            self._reading = self.shell.jobs.start(lambda _: self._read(offers), self._deliver, self._refuse)
        return False

    def leave(self) -> None:
        super().leave()
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def paste(self) -> None:
        text = desktop.pasted()
        if text.strip():
            self._offers.append(text)
        else:
            refuse(self.shell, _("Nothing to paste"), _("copy some text first, in any other program"))

    def browse(self) -> None:
        self.shell.scenes.push(Browser(self.shell, self._offers.append))

    def intake_buttons(self) -> list[Widget]:
        return [Button("paste", _("Paste"), self.paste), Button("open-file", _("Open file"), self.browse)]

    def _read(self, offers: list[Path | str]) -> list[T]:
        texts = [offer for offer in offers if isinstance(offer, str)]
        files = [_read_file(self, offer) for offer in offers if isinstance(offer, Path)]
        return [*files, self.parse({"": "\n".join(texts)})] if texts else files

    def _deliver(self, read: list[T]) -> None:
        self._reading = None
        self.receive(read)

    def _refuse(self, reason: str) -> None:
        self._reading = None
        refuse(self.shell, _("That could not be read"), reason)


def _read_file[T](intake: Intake[T], path: Path) -> T:
    try:
        return intake.parse(read_sheets(path, intake.shell.settings.word_language))
    except InputError as error:
        raise InputError("“{file}”: {reason}", file=legible(path.name, 60), reason=error) from None
