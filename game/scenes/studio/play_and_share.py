"""Playing and sharing a finished board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.limits import InputError, check_fits_screen
from game.engine.modes import MODES, offered_modes
from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.engine.twists import NO_TWISTS, Twists
from game.export.printing import Printing
from game.readers.puzzle_file import to_code
from game.scenes.common import launch
from game.scenes.studio.intake import refuse
from game.scenes.studio.saving import save
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, explain
from game.ui import desktop
from game.ui.style import HEADING, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Panel, Row


class Offer(NamedTuple):
    id: str
    name: str
    detail: str
    press: Press


class Chooser(Scene):
    """A few things to do, each with a line that explains it. It closes before the chosen one is done."""

    def __init__(self, shell: Shell, title: str, offers: Sequence[Offer]) -> None:
        super().__init__(shell)
        self.title, self._offers = title, offers

    def build(self) -> Widget:
        buttons = [
            Button(id, name, partial(self._choose, press), "normal" if number else "primary", detail=detail)
            for number, (id, name, detail, press) in enumerate(self._offers)
        ]
        return self.boxed(
            Panel(
                [Label(self.title, TITLE), *buttons, Button("cancel", _("Cancel"), self.back, "quiet")],
                padding=24,
            ),
            640,
        )

    def _choose(self, press: Press) -> None:
        self.shell.scenes.pop()
        press()


def outlet_row(on_share: Press, on_print: Press, on_play: Press) -> Widget:
    start = Button("play", _("Play"), on_play, "primary", icon="play", type=HEADING)
    return Row(
        [Button("share", _("Share"), on_share), Button("print", _("Print"), on_print), start], 8, (1, 1, 1.4)
    )


def play(shell: Shell, puzzle: Puzzle, twists: Twists = NO_TWISTS) -> None:
    try:
        check_fits_screen(puzzle.rows, puzzle.cols)
    except InputError as error:
        refuse(
            shell,
            _("Too large to play"),
            _("{problem}. It can still be printed").format(problem=explain(error)),
        )
        return
    chosen = () if twists == NO_TWISTS else (twists,)
    offers = [
        Offer(
            mode,
            _(about.name),
            _(about.sentence),
            partial(launch.play, shell, Start(mode, puzzle, twists=chosen)),
        )
        for mode in offered_modes()
        if MODES[mode].words == "list"
        for about in [shell.navigator.about(mode)]
    ]
    shell.scenes.push(Chooser(shell, _("Play this board"), offers))


def share(shell: Shell, puzzle: Puzzle, on_kiosk: Press | None = None) -> None:
    as_file = Printing(format="json")
    offers = [
        Offer(
            "copy-a-code", _("Copy a code"), _("To paste into a message"), partial(_copy_code, shell, puzzle)
        ),
        Offer(
            "save-a-puzzle-file",
            _("Save a puzzle file"),
            _("To attach, or to keep"),
            partial(save, shell, puzzle, as_file),
        ),
    ]
    if on_kiosk:
        offers.append(
            Offer(
                "put-it-on-a-kiosk",
                _("Put it on a kiosk"),
                _("With a picture and a fact for each word"),
                on_kiosk,
            )
        )
    shell.scenes.push(Chooser(shell, _("Share this board"), offers))


def _copy_code(shell: Shell, puzzle: Puzzle) -> None:
    if desktop.copy(to_code(puzzle)):
        advice = _(
            "Paste it into a message. Whoever gets it can paste it into the Studio, and play this very board."
        )
        shell.scenes.push(Dialog(shell, _("The code is copied"), advice))
    else:
        refuse(
            shell,
            _("The code was not copied"),
            _("the clipboard cannot be reached: save a puzzle file instead"),
        )
