"""Who made what the game uses."""

from typing import override

from game import TITLE, __version__
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.style import HEADING, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column


class Credits(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Credits")

    @override
    def build(self) -> Widget:
        credits = {
            _("Word pictures"): "Twemoji: Twitter and contributors (CC BY 4.0). Noto Emoji: Google (OFL).",
            _(
                "Letters"
            ): "Lexend: The Lexend Project Authors (OFL). Noto Sans: The Noto Project Authors (OFL).",
            _("Instruments"): "FluidR3: Frank Wen (MIT).",
            _(
                "Word data"
            ): "SCOWL: Kevin Atkinson. naughty-words: Shutterstock and contributors (CC BY 4.0).",
        }
        rows = [
            Column([Label(name, STRONG), Label(makers, SMALL)], gap=0) for name, makers in credits.items()
        ]
        note = _(
            "Word lists, riddles, facts and translations are model-written, and unchecked by native speakers."
        )
        return self.framed(
            Column([Label(f"{TITLE} {__version__}", HEADING), *rows, Label(note, SMALL, "muted")])
        )
