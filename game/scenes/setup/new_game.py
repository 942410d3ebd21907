"""Choosing a game's rules, words and seed, beside the board that they give."""

from copy import replace

from game.content.catalog import fresh_seed
from game.engine.directions import Level
from game.engine.puzzle import Spec
from game.engine.state import Start
from game.scenes.common import launch
from game.scenes.common.launch import Choices
from game.scenes.common.packs import PackPicker, pack_titles
from game.scenes.common.rows import level_row, path_row, seed_row
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.reasons import directions_text
from game.text.translation import _
from game.ui.board import BoardView
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Row
from game.ui.widgets.options import Switch, choice
from game.ui.widgets.scroll import Scroll

MODE_NOTES: dict[str, str] = {
    "cascade": "Burst words before the well fills up.",
    "duel": "Two wells. Your chains send words to the other one.",
    "classic": "Three lives. A wrong attempt costs one.",
    "relaxed": "No lives, no penalty and no time limit.",
    "arcade": "Race the clock through boards that grow. Quick finds build a multiplier.",
    "versus": "Two to four players, or you and the computer. The first to a word claims it.",
    "hunt": "No list: any word of four or more letters counts. Three lives.",
}
SNAKE_NOTES: dict[Level, str] = {
    "easy": "Each word bends once.",
    "intermediate": "Words bend any way they like.",
    "hard": "Words fill the board: every letter belongs to one.",
}


class NewGame(Scene):
    title = "New game"
    first_focus = "start"

    def __init__(self, shell: Shell, choices: Choices) -> None:
        super().__init__(shell)
        self.board = BoardView()
        self._choices = self._opened_with = choices
        self._job: Job[Start] | None = None
        self._choose()

    def build(self) -> Widget:
        choices, choose = self._choices, self._choose
        modes = {mode: mode.title() for mode in self.shell.modes}
        rows = [
            choice("mode", _("Mode"), modes, choices.mode, lambda mode: choose(mode=mode)),
            Label(MODE_NOTES[choices.mode], SMALL, "muted", lines=2),
            path_row(choices.path, lambda path: choose(path=path)),
            level_row(choices.level, lambda level: choose(level=level)),
            Label(self._level_note(), SMALL, "muted", lines=2),
            self._words_row(),
            None if choices.fixed else seed_row(self.shell, choices.seed, lambda seed: choose(seed=seed)),
        ]
        shuffle = Button("shuffle", _("Shuffle"), lambda: choose(seed=fresh_seed(), fixed=False))
        start = Button("start", _("Start"), self._start, "primary", icon="play", type=HEADING)
        panel = Column(
            [Scroll(Column(rows, gap=10), least=290), Row([shuffle, start], shares=(2, 3)), self.prompt_bar()]
        )
        return Beside(self.board, panel, self.header(), panel_width=460)

    def _level_note(self) -> str:
        choices = self._choices
        if choices.mode == "arcade":
            return "The level sets how soon the boards get harder."
        if choices.path == "line":
            return directions_text(Spec(level=choices.level).permitted)
        return (
            "Words run through side-by-side letters."
            if choices.mode == "hunt"
            else SNAKE_NOTES[choices.level]
        )

    def _words_row(self) -> Widget | None:
        choices, shell = self._choices, self.shell
        if choices.mode == "hunt" and choices.path == "line" and not shell.kiosk:
            return Switch(
                "use-the-level-s-fixed-board",
                _("Use the level's fixed board"),
                choices.fixed,
                lambda fixed: self._choose(fixed=fixed),
            )
        if choices.mode in ("arcade", "hunt"):
            return None

        def choose_pack(pack: str) -> None:
            self._choose(pack=pack)

        def browse() -> None:
            shell.scenes.push(PackPicker(shell, choices.pack, choose_pack))

        return choice("theme", _("Theme"), pack_titles(shell), choices.pack, choose_pack, browse)

    def _choose(self, **chosen: object) -> None:
        choices = replace(self._choices, **chosen)
        self._choices = choices = replace(
            choices, fixed=choices.fixed and (choices.mode, choices.path) == ("hunt", "line")
        )
        if self._job:
            self._job.cancel()
        if choices.slow:
            self._job = self.shell.jobs.start(lambda _: choices.start(self.shell), self._preview)
        else:
            self._preview(choices.start(self.shell))
        self.refresh()

    def _preview(self, start: Start) -> None:
        self.board.show(start.puzzle)
        self.shell.redraw()

    def _start(self) -> None:
        shell, choices = self.shell, self._choices
        # Play, on the menu, stays a plain game with a list.
        mode = choices.mode if choices.mode in ("classic", "relaxed") else shell.settings.mode
        # Nor does one visit to the Snake card make every later game a snake.
        path = shell.settings.path if choices.path == self._opened_with.path else choices.path
        shell.change(replace(shell.settings, mode=mode, level=choices.level, path=path))
        launch.prepare(shell, choices, lambda start: launch.play(shell, start))
