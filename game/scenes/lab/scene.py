"""The lab's playground: any board and word, under each of the searches."""

from copy import replace
from typing import cast, override

from game.content.lessons import PanelName, ViewName
from game.engine.generation import build
from game.engine.puzzle import Puzzle
from game.scenes.lab.bench import Bench, bench_for
from game.scenes.lab.pickers import WordPicker
from game.scenes.lab.picture import LabBoard
from game.scenes.lab.readouts import FigureCard, WordStrip
from game.scenes.lab.setup import SetUp
from game.scenes.lab.transport import Scrubber
from game.scenes.lab.view import Moment
from game.scenes.lab.viewer import ASPECT, WIDEST, Viewer, view_of
from game.shell.dialog import Waiting
from game.shell.shell import Shell
from game.text.translation import N_, _
from game.ui.style import BODY, SMALL, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Centred, Column, Grid, Panel, Row
from game.ui.widgets.scroll import Scroll

_TABS: dict[ViewName, str] = {
    "line": N_("Lines"),
    "snake": N_("Snakes"),
    "race": N_("Race"),
    "build": N_("Generator"),
}
_PANELS: dict[ViewName, tuple[PanelName, ...]] = {
    "line": ("code", "chart"),
    "snake": ("code", "stack", "tree", "chart"),
    "race": ("tree",),
    "build": ("code",),
}
# Work that ends sooner than this needs no button to stop it.
_PATIENCE_MS = 300


class LabScene(Viewer):
    first_focus = Scrubber.id

    def __init__(self, shell: Shell, puzzle: Puzzle | None = None) -> None:
        self.bench = bench_for(puzzle, shell.packs, shell.word_language)
        self.tab: ViewName = self.bench.puzzle.spec.path
        super().__init__(shell, view_of(self.tab, self.bench), LabBoard())
        self.title, self._opened = _("Lab"), False

    @property
    @override
    def autoplays(self) -> bool:
        """A playing trace is not spoken."""
        return not self.shell.speech.on and self.shell.style.motion

    @override
    def enter(self) -> None:
        super().enter()
        if self._opened:
            self.start_work()
        else:
            self._study(self.bench)

    @override
    def build(self) -> Widget:
        moment, style = self.moment, self.shell.style
        # On a portrait screen the board gives up a share of the height to the words under it.
        least = max(0, round(style.window[1] / style.unit * 0.55) - 555)
        side = Scroll(self._explanation(moment), least)
        beside = Beside(self.board_and_controls(moment), side, self._head(moment), ASPECT, 540)
        return Centred(Column([beside.grown(), self.prompt_bar()], gap=10), WIDEST)

    def _head(self, moment: Moment) -> Widget:
        shell, bench = self.shell, self.bench
        title = [
            Button("back", "", self.back, "quiet", icon="left", snug=True, name=_("Back")),
            Label("") if shell.style.large_text else Label(self.title, TITLE, lines=1),
            Button("course", _("Course"), lambda: shell.scenes.push(shell.navigator.lab()), snug=True),
            Button(
                "set-up",
                _("Set up"),
                lambda: shell.scenes.push(SetUp(shell, bench, self._take_bench)),
                snug=True,
            ),
        ]
        names = tabs({tab: _(name) for tab, name in _TABS.items()}, self.tab, self._open_tab)
        word = WordStrip(bench.word, bench.letters, moment, self._step_word, self._pick_word)
        return Column(
            [Row(title, gap=10), Grid(names, 110, gap=8), None if self.tab == "build" else word], gap=10
        )

    def _explanation(self, moment: Moment) -> Widget:
        buttons, figures = self._work_buttons(), () if moment.rival else moment.figures
        cards = [*map(FigureCard, figures), *buttons]
        shares = (*(figure.width for figure in figures), *(1 for _button in buttons))
        panels = self.panels(_PANELS[self.tab], moment)
        parts = [
            # A fixed height keeps what is below it still from one step to the next.
            Panel([Label(moment.sentence, BODY, lines=0 if moment.line is None else 3)], padding=12),
            self._note(),
            *panels[:2],
            Grid(cards, least_width=200, most=3) if self.shell.style.large_text else Row(cards, 10, shares),
            *panels[2:],
        ]
        return Column(parts, gap=10)

    def _work_buttons(self) -> list[Widget]:
        if self.tab == "build" and not (self.view.extent or self.view.working or self.view.unfinished_work()):
            return [Button("make-a-board", _("Make a board from a seed"), self._generate, "primary")]
        if self.view.working and self.worked_ms > _PATIENCE_MS:
            return [Button("work", _("Cancel"), self._stop_work, icon="cross", snug=True)]
        if not self.view.working and self.view.unfinished_work():
            return [Button("work", _("Retry"), self.start_work, snug=True)]
        return []

    def _note(self) -> Widget | None:
        is_bent = self.bench.puzzle.spec.path == "snake"
        if self.tab == "build" or is_bent == (self.tab != "line") or self.bench.why_not_generated:
            return None
        if is_bent:
            note = _("These words bend, so a straight search may miss them. Set up can make lines.")
        else:
            note = _("These words are lines, and no snake goes diagonally. Set up can make snakes.")
        return Panel([Label(note, SMALL, "highlight")], padding=10)

    def _generate(self) -> None:
        def take(puzzle: Puzzle) -> None:
            self._study(self.bench.with_board(puzzle))
            self.refresh(Scrubber.id)

        recipe = self.bench.recipe
        self.shell.scenes.push(
            Waiting(self.shell, _("Making the board"), lambda told: build(recipe, told), take)
        )

    def _stop_work(self) -> None:
        self.view.stop_work()
        self.refresh()

    def _open_tab(self, tab: str) -> None:
        self.tab = cast(ViewName, tab)
        self._study(self.bench)

    def _take_bench(self, bench: Bench) -> None:
        """From the set-up screen, which covers this one. The view follows on the way back."""
        if self.tab != "build" and bench.puzzle.spec.path != self.bench.puzzle.spec.path:
            self.tab = bench.puzzle.spec.path
        self.bench, self._opened = bench, False

    def _pick_word(self) -> None:
        self.shell.scenes.push(WordPicker(self.shell, self.bench.words, self.bench.word, self._take_word))

    def _step_word(self, sign: int) -> None:
        words, word = self.bench.words, self.bench.word
        if words:
            self._take_word(words[(words.index(word) + sign) % len(words) if word in words else 0])

    def _take_word(self, word: str) -> None:
        self._study(replace(self.bench, word=word))

    def _study(self, bench: Bench) -> None:
        self.bench, self._opened = bench, True
        self.load(view_of(self.tab, bench))
