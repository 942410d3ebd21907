"""Playing and sharing a finished board."""

from collections.abc import Sequence
from functools import partial

from game.engine.limits import InputError, check_fits_screen
from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.export.printing import Printing
from game.readers.puzzle_file import to_code
from game.scenes.common import launch
from game.scenes.setup.new_game import MODE_NOTES
from game.scenes.studio.intake import refuse
from game.scenes.studio.saving import save
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui import desktop
from game.ui.style import HEADING, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row

_MODES: tuple[str, ...] = ("classic", "relaxed", "versus")


class Chooser(Scene):
    """A few things to do, each with a line that explains it. It closes before the chosen one is done."""

    def __init__(self, shell: Shell, title: str, offers: Sequence[tuple[str, str, Press]]) -> None:
        super().__init__(shell)
        self.title, self._offers = title, offers

    def build(self) -> Widget:
        buttons = [
            Button(name, name, partial(self._choose, press), "normal" if number else "primary", detail=detail)
            for number, (name, detail, press) in enumerate(self._offers)
        ]
        return self.boxed(
            Column([Label(self.title, TITLE), *buttons, Button("cancel", _("Cancel"), self.back, "quiet")])
        )

    def _choose(self, press: Press) -> None:
        self.shell.scenes.pop()
        press()


def outlet_row(on_share: Press, on_print: Press, on_play: Press) -> Widget:
    start = Button("play", _("Play"), on_play, "primary", icon="play", type=HEADING)
    return Row(
        [Button("share", _("Share"), on_share), Button("print", _("Print"), on_print), start], 8, (1, 1, 1.4)
    )


def play(shell: Shell, puzzle: Puzzle) -> None:
    try:
        check_fits_screen(puzzle.rows, puzzle.cols)
    except InputError as error:
        refuse(shell, "Too large to play", f"{error}. It can still be printed")
        return
    offers = [(m.title(), MODE_NOTES[m], partial(launch.play, shell, Start(m, puzzle))) for m in _MODES]
    shell.scenes.push(Chooser(shell, "Play this board", offers))


def share(shell: Shell, puzzle: Puzzle, on_kiosk: Press | None = None) -> None:
    as_file = Printing(format="json")
    offers: list[tuple[str, str, Press]] = [
        ("Copy a code", "To paste into a message", partial(_copy_code, shell, puzzle)),
        (
            "Save a puzzle file",
            "To attach, or to keep",
            partial(save, shell, puzzle, as_file),
        ),
    ]
    if on_kiosk:
        offers.append((_("Put it on a kiosk"), _("With a picture and a fact for each word"), on_kiosk))
    shell.scenes.push(Chooser(shell, "Share this board", offers))


def _copy_code(shell: Shell, puzzle: Puzzle) -> None:
    if desktop.copy(to_code(puzzle)):
        advice = (
            "Paste it into a message. Whoever gets it can paste it into the Studio, and play this very board."
        )
        shell.scenes.push(Dialog(shell, "The code is copied", advice))
    else:
        refuse(
            shell, "The code was not copied", "the clipboard cannot be reached: save a puzzle file instead"
        )
