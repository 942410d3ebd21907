"""A finished game's board, with the words that were missed outlined."""

from typing import override

from game.engine.puzzle import Target
from game.engine.state import State
from game.scenes.common.found_words import find_colours, found_ribbons, in_list_order, written
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import found_text
from game.ui.board import BoardView
from game.ui.ribbons import Ribbon
from game.ui.style import CAPTION
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Panel
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.word_list import Listed, WordList

# A Hunt may miss hundreds of words. Only the longest are outlined, and any other when it is picked.
_MOST_OUTLINES = 40
_HUNT_OUTLINES = {"line": 8, "snake": 0}


class Review(Scene):
    first_focus = "words"

    def __init__(self, shell: Shell, state: State) -> None:
        super().__init__(shell)
        self.title, self._state = _("The board"), state
        self.board = BoardView()
        self.board.show(state.puzzle)
        self._is_hunt = state.puzzle.spec.kind == "hunt"
        self._targets = self._worth_listing()
        self._picked = 0 if self._is_hunt else None

    @override
    def build(self) -> Widget:
        state, palette = self._state, self.shell.style.palette
        missed = [target for target in self._targets if target.letters not in state.finds]
        most = _HUNT_OUTLINES[state.puzzle.spec.path] if self._is_hunt else _MOST_OUTLINES
        found = found_ribbons(state, palette) if most else []
        self.board.ribbons = [
            Ribbon(target.cells, palette.alarm, hollow=True) for target in missed[:most]
        ] + found
        self.board.tints = dict.fromkeys(
            state.puzzle.message_cells if state.outcome == "won" else (), palette.accent
        )
        if self._picked is not None:
            self._pick(self._picked)
        colours = find_colours(state, palette)
        entries = [
            Listed(
                written(state, each),
                "found" if each.letters in colours else "missed",
                colours.get(each.letters),
            )
            for each in self._targets
        ]
        words = Scroll(WordList(entries, self._picked, self._pick))
        card = Panel([Label(found_text(state), CAPTION), words], gap=8).grown()
        return Beside(self.board, Column([card, self.prompt_bar()]), self.header(), self.board.aspect)

    def _worth_listing(self) -> list[Target]:
        state = self._state
        if not self._is_hunt:
            return in_list_order(state)
        missed = sorted(state.unfound, key=lambda target: (-len(target.letters), target.letters))
        return missed + [find.target for find in state.finds.values()]

    def _pick(self, number: int) -> None:
        target, self._picked = self._targets[number], number
        find = self._state.finds.get(target.letters)
        self.board.live = [
            Ribbon(find.cells if find else target.cells, self.shell.style.palette.accent, held=True)
        ]
