"""The lab's second screen: the seed, rules and size of the board, and its letters."""

from collections.abc import Callable, Sequence
from copy import replace
from itertools import product

from game.content.catalog import fresh_seed
from game.engine.directions import Level, PathRule
from game.engine.generation import build
from game.engine.limits import MAX_SIDE_ON_SCREEN, InputError
from game.engine.puzzle import Puzzle, Spec
from game.engine.words import fold
from game.input.actions import Action, Command, Typed
from game.scenes.common.rows import level_row, path_row, seed_row
from game.scenes.lab.bench import Bench
from game.scenes.lab.editor import EditorBoard
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.system.jobs import Job
from game.text.fonts import missing_script
from game.text.translation import _
from game.text.wording import cell_text
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Grid, Panel
from game.ui.widgets.options import Stepper
from game.ui.widgets.scroll import Scroll

_SMALLEST_SIDE = 3


class SetUp(Scene):
    """`on_change` hears of each change at once, so there is nothing to lose by going back."""

    first_focus = "seed"

    def __init__(self, shell: Shell, bench: Bench, on_change: Callable[[Bench], object]) -> None:
        super().__init__(shell)
        self.title = _("Set up")
        self.board = EditorBoard(self._ask_for_letters)
        # A kiosk's screen is public, so its letters cannot be edited.
        self.board.focusable = not shell.kiosk
        self._bench, self._on_change = bench, on_change
        # What the rows show. It runs ahead of the board while that is being made.
        self._recipe = bench.recipe
        self._job: Job[Puzzle] | None = None
        self._problem = ""
        self._closing = False

    def prompts(self) -> Sequence[tuple[str, str]]:
        if self.page.focus is self.board:
            return ("confirm", _("Edit")), ("next", _("Options")), ("back", _("Done"))
        return ("confirm", _("Choose")), ("back", _("Done"))

    def build(self) -> Widget:
        bench, recipe = self._bench, self._recipe
        self.board.grid = bench.puzzle.grid
        rows = [
            seed_row(self.shell, recipe.seed, lambda seed: self._generate(replace(recipe, seed=seed))),
            level_row(recipe.level, lambda level: self._change_rules(level, recipe.path)),
            path_row(recipe.path, lambda path: self._change_rules(recipe.level, path)),
            Stepper("size", _("Size"), "{}×{}".format(*self._size), self._resize),
            Label(self._problem or self._note(), SMALL, "danger" if self._problem else "muted"),
            Button("shuffle", _("Shuffle"), lambda: self._generate(replace(recipe, seed=fresh_seed())))
            if self.shell.kiosk
            else Grid(
                [
                    Button("edit-letters", _("Edit letters"), lambda: self.refresh("board"), icon="pencil"),
                    Button("fill-with-one-letter", _("Fill with one letter"), self._ask_for_filler),
                    Button("undo-the-edits", _("Undo the edits"), lambda: self._set(bench.without_edits()))
                    if bench.unedited
                    else None,
                    Button("bring-back-your-letters", _("Bring back your letters"), self._bring_back)
                    if bench.set_aside
                    else None,
                ],
                least_width=210,
                most=2,
            ),
        ]
        done = Button("done", _("Making the board…") if self._closing else _("Done"), self.back, "primary")
        panel = Column([Panel([Scroll(Column(rows, gap=10), least=200)]).grown(), done, self.prompt_bar()])
        return Beside(self.board, panel, self.header(), panel_width=460)

    def handle(self, action: Action) -> None:
        if isinstance(action, Typed) and not self.shell.kiosk:
            if fold(action.text).isalpha() and not missing_script(fold(action.text)):
                self._write(action.text)
        elif action == Command(action.device, "erase") and self.page.focus is self.board:
            self._set(self._bench.without_edit(self.board.step_back()))
        else:
            super().handle(action)
        self.typing = self.page.focus is self.board

    def back(self) -> None:
        """A board that is still being made is waited for, unless Back is chosen again."""
        if self._job and not self._closing:
            self._closing = True
            self.refresh()
        else:
            super().back()

    def leave(self) -> None:
        super().leave()
        self._abandon_board()

    @property
    def _size(self) -> tuple[int, int]:
        recipe, puzzle = self._recipe, self._bench.puzzle
        if self._job and recipe.rows and recipe.cols:
            return recipe.rows, recipe.cols
        return puzzle.rows, puzzle.cols

    def _note(self) -> str:
        if self.shell.kiosk:
            return ""
        if self._bench.why_not_generated:
            return _("These letters stay when the level or rule changes. A new seed or size replaces them.")
        return _("The same seed brings the same board back. Choose any cell to change its letter.")

    def _bring_back(self) -> None:
        if edited := self._bench.set_aside:
            self._set(replace(self._bench, set_aside=None).followed_by(edited))

    def _resize(self, sign: int) -> None:
        rows, cols = (max(_SMALLEST_SIDE, min(MAX_SIDE_ON_SCREEN, side + sign)) for side in self._size)
        if (rows, cols) != self._size:
            self._generate(replace(self._recipe, rows=rows, cols=cols))

    def _change_rules(self, level: Level, path: PathRule) -> None:
        if self._bench.why_not_generated and not self._job:
            self._set(self._bench.with_rules(level, path))
        else:
            self._generate(self._recipe.with_rules(level, path))

    def _generate(self, recipe: Spec) -> None:
        self._abandon_board()
        self._recipe = recipe
        self._job = self.shell.jobs.start(
            lambda on_progress: build(recipe, on_progress),
            self._take_board,
            self._refuse,
        )
        self.refresh()

    def _take_board(self, puzzle: Puzzle) -> None:
        closing = self._closing
        self._set(self._bench.with_board(puzzle))
        if closing:
            self.back()

    def _abandon_board(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._recipe, self._closing = None, self._bench.recipe, False

    def _refuse(self, why: str) -> None:
        self._set(self._bench)
        self._problem = _("The board stays as it was: {reason}.").format(reason=why)
        self.shell.speech.say(self._problem)

    def _set(self, bench: Bench) -> None:
        self._bench, self._problem = bench, ""
        self._abandon_board()
        self._on_change(bench)
        self.refresh()

    def _ask_for_letters(self) -> None:
        title, note = (
            _("Letters from {cell}").format(cell=cell_text(self.board.cursor)),
            _("One letter, or several to run along the row"),
        )
        self.shell.scenes.push(TextEntry(self.shell, title, self._write, note=note, check=_check_letters))

    def _ask_for_filler(self) -> None:
        note = _("A board of one letter is where backtracking struggles")
        self.shell.scenes.push(
            TextEntry(
                self.shell, _("Fill with one letter"), self._fill, limit=1, note=note, check=_check_letters
            )
        )

    def _write(self, typed: str) -> None:
        self._set(self._bench.with_letters(self.board.write(fold(typed))))

    def _fill(self, typed: str) -> None:
        puzzle = self._bench.puzzle
        cells = product(range(puzzle.rows), range(puzzle.cols))
        self._set(self._bench.with_letters(dict.fromkeys(cells, fold(typed)[0])))


def _check_letters(typed: str) -> None:
    if not fold(typed).isalpha():
        raise InputError("A cell can hold only a letter")
