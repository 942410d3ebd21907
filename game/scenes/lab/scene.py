"""The lab's main screen: the board, the controls, and what the step on show means."""

from collections.abc import Callable, Sequence
from copy import replace
from functools import partial
from typing import Any

from game.engine.lessons import Lesson
from game.engine.puzzle import Puzzle
from game.input.actions import Action, Command
from game.scenes.common.rows import level_row
from game.scenes.lab.bench import Bench, bench_for
from game.scenes.lab.build_view import BuildView
from game.scenes.lab.line_view import LineView
from game.scenes.lab.pickers import LessonPicker, WordPicker
from game.scenes.lab.picture import LabBoard
from game.scenes.lab.playback import BEAT_MS, Playback
from game.scenes.lab.readouts import Code, FigureCard, WordStrip
from game.scenes.lab.setup import SetUp
from game.scenes.lab.snake_view import SnakeView
from game.scenes.lab.transport import Momentum, Scrubber, tools
from game.scenes.lab.view import Moment, View
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.prompts import Glyph
from game.ui.style import BODY, SMALL, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Centred, Column, Grid, Panel, Row
from game.ui.widgets.scroll import Scroll

_TABS = {"line": "Lines", "snake": "Snakes", "build": "Generator"}
_VIEWS: dict[str, Callable[[Bench], View[Any]]] = {
    "line": lambda bench: LineView(bench.puzzle, bench.letters),
    "snake": lambda bench: SnakeView(bench.puzzle, bench.letters),
    "build": BuildView,
}
# Work that ends sooner than this needs no button to stop it.
_PATIENCE_MS = 300
# Of the board with the controls under it.
_ASPECT = 0.81
# Any wider, and the panel would outgrow the board.
_WIDEST = 1200
_SHADE = 5
_OTHER_RULE = {
    "line": "This board's words bend, so a straight search may miss them. Set up can make a board of lines.",
    "snake": "This board's words are lines, and no snake goes diagonally. Set up can make a board of snakes.",
}


class LabScene(Scene):
    title = "Lab"
    first_focus = Scrubber.id

    def __init__(self, shell: Shell, puzzle: Puzzle | None = None) -> None:
        super().__init__(shell)
        self.bench = self._first_bench = bench_for(puzzle, shell.packs)
        self._way_out = "Back to the game's board" if puzzle else "Back to the first board"
        self.board = LabBoard()
        self.tab: str = self.bench.puzzle.spec.path
        self.view = _VIEWS[self.tab](self.bench)
        self.playback = Playback(self.view.trace, self._show_step)
        self._shown = self.view.trace.step, 0
        self._momentum = Momentum()
        self._worked_ms = 0.0
        self._opened = False

    @property
    def moment(self) -> Moment:
        return self.view.moment(*self._shown, self.shell.style.palette)

    def enter(self) -> None:
        super().enter()
        if self._opened:
            self._start_work()
        else:
            self._load()

    def leave(self) -> None:
        super().leave()
        self.view.stop_work()
        self.playback.halt()
        self._shown = self.playback.trace.step, self.playback.trace.index

    def interrupt(self) -> None:
        if self.playback.playing:
            self.playback.stop()

    def update(self, ms: float) -> bool:
        self._momentum.update(ms)
        # The generator's trace arrives from a job.
        if self.view.trace is not self.playback.trace:
            self._take_trace()
        self.playback.update(ms, calm=not self.shell.style.motion)
        if self.view.working:
            before, self._worked_ms = self._worked_ms, self._worked_ms + ms
            if before // BEAT_MS != self._worked_ms // BEAT_MS:
                self.refresh()
        return False

    def prompts(self) -> Sequence[tuple[str, str]]:
        near, far = self.view.jumps
        on_pad, scrubbing = self.shell.device.kind == "pad", isinstance(self.page.focus, Scrubber)
        if not self.view.extent:
            return super().prompts()
        steps = [("previous/next", "Step")] if on_pad else [("left/right", "Step")] * scrubbing
        return (
            *[("confirm", "Choose")] * (not scrubbing),
            *steps,
            ("pause", "Pause" if self.playback.playing else "Stop" if self.playback.seeking else "Play"),
            ("hint", near.name),
            ("lab", far.name),
            ("back", "Back"),
            *[("erase", "Restart")] * (not on_pad),
        )

    def glyph(self, command: str) -> Glyph:
        # This key cannot be remapped, so the bindings do not know it.
        if command == "erase":
            return Glyph("Backspace")
        first, _, second = command.partition("/")
        return (
            Glyph(f"{self.glyph(first).name}/{self.glyph(second).name}") if second else super().glyph(first)
        )

    def handle(self, action: Action) -> None:
        playback = self.playback
        match action:
            case Command(name="pause"):
                playback.toggle()
            case Command(name="hint"):
                playback.go_to_next(self.view.is_landmark)
            case Command(name="lab"):
                playback.go_to_end()
            case Command(name="erase"):
                playback.go_to(0)
            case Command(name="next" | "previous") if action.device.kind == "pad":
                playback.step(1 if action.name == "next" else -1)
            case _:
                super().handle(action)

    def build(self) -> Widget:
        moment, view, style = self.moment, self.view, self.shell.style
        self.board.depict(moment.picture)
        self.board.tints = dict.fromkeys(self.bench.shaded, style.palette.capsule(_SHADE))
        controls = [
            Scrubber(self.playback, view, self._shown[1], self._momentum),
            tools(self.playback, view, self._next_speed),
        ]
        left = Column([self.board, *controls * bool(view.extent)])
        # On a portrait screen the board gives up a share of the height to the words under it.
        least = max(0, round(style.window[1] / style.unit * 0.55) - (490 if self.bench.lesson else 555))
        beside = Beside(left, Scroll(self._explanation(moment), least), self._head(moment), _ASPECT, 490)
        return Centred(Column([beside.grown(), self.prompt_bar()], gap=10), _WIDEST)

    def _head(self, moment: Moment) -> Widget:
        shell, bench = self.shell, self.bench
        title = Row(
            [
                Button("back", _("Back"), self.back, "quiet", icon="left", snug=True),
                Label("") if shell.style.large_text else Label(self.title, TITLE, lines=1),
                Button("lessons", _("Lessons"), self._pick_lesson, snug=True),
                Button(
                    "set-up",
                    _("Set up"),
                    lambda: shell.scenes.push(SetUp(shell, bench, self._take_bench)),
                    snug=True,
                ),
            ],
            gap=10,
        )
        tabs = [
            Button(name, name, partial(self._open_tab, tab), "chosen" if tab == self.tab else "quiet")
            for tab, name in _TABS.items()
        ]
        word = (
            None
            if self.tab == "build"
            else WordStrip(bench.word, bench.letters, moment, self._step_word, self._pick_word)
        )
        return Column([title, Row(tabs, gap=10), word], gap=10)

    def _explanation(self, moment: Moment) -> Widget:
        large, line = self.shell.style.large_text, moment.line
        buttons = self._work_button()
        cards = [*map(FigureCard, moment.figures), *buttons]
        shares = (*(figure.width for figure in moment.figures), *(1 for _ in buttons))
        parts = [
            # A fixed height keeps what is below it still from one step to the next.
            Panel([Label(moment.sentence, BODY, lines=0 if line is None else 3)], padding=14),
            None if line is None else Code(self.view.code, line, most=3 if large else None),
            Grid(cards, least_width=200) if large else Row(cards, 10, shares),
            *self._notes(),
        ]
        return Column(parts, gap=10)

    def _work_button(self) -> list[Widget]:
        if self.view.working and self._worked_ms > _PATIENCE_MS:
            return [Button("work", _("Cancel"), self._stop_work, icon="cross", snug=True)]
        if not self.view.working and self.view.unfinished_work():
            return [Button("work", _("Retry"), self._start_work, snug=True)]
        return []

    def _notes(self) -> list[Widget]:
        bench, lesson = self.bench, self.bench.lesson
        if self.tab not in ("build", bench.puzzle.spec.path) and not bench.why_not_generated:
            return [Label(_OTHER_RULE[self.tab], SMALL, "highlight")]
        if not lesson or self.tab != lesson.path or bench.unedited or bench.word != lesson.word:
            return []
        level = level_row(bench.puzzle.spec.level, lambda level: self._study(bench.with_rules(level=level)))
        return [Label(lesson.explanation, SMALL, "muted"), *[level] * (self.tab == "line")]

    def _load(self) -> None:
        self.view.stop_work()
        self.view, self._opened = _VIEWS[self.tab](self.bench), True
        self._start_work()
        self._take_trace()

    def _take_trace(self) -> None:
        # A lesson waits while its explanation is read. So does speech, as a playing trace is not spoken.
        waits = self.bench.lesson or self.shell.speech.on or not self.shell.style.motion
        self.playback.load(self.view.trace, playing=not waits)

    def _start_work(self) -> None:
        self._worked_ms = 0
        self.view.start_work(self.shell.jobs, self.refresh)
        self.refresh()

    def _stop_work(self) -> None:
        self.view.stop_work()
        self.refresh()

    def _show_step(self) -> None:
        trace, playback, before = self.playback.trace, self.playback, self._shown
        self._shown = trace.step, trace.index
        self.refresh()
        if playback.playing or playback.seeking:
            return
        moment = self.moment
        self.shell.speech.say(moment.sentence)
        if self._shown != before and moment.matched == len(self.bench.letters):
            self.shell.sounds.play("find")
        elif self._shown != before and moment.matched:
            self.shell.sounds.play_step(moment.matched)

    def _next_speed(self) -> None:
        self.playback.next_speed()
        self.refresh()

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
        self._load()

    def _take_bench(self, bench: Bench) -> None:
        """From the set-up screen, which covers this one. The view follows on the way back."""
        if self.tab != "build" and bench.puzzle.spec.path != self.bench.puzzle.spec.path:
            self.tab = bench.puzzle.spec.path
        self.bench, self._opened = bench, False

    def _pick_lesson(self) -> None:
        has_left = self.bench.puzzle != self._first_bench.puzzle
        way_out = (self._way_out, self._return_to_first_board) if has_left else None
        self.shell.scenes.push(LessonPicker(self.shell, self.bench.lesson, self._teach, way_out))

    def _return_to_first_board(self) -> None:
        self.bench = self.bench.followed_by(self._first_bench)
        self._open_tab(self.bench.puzzle.spec.path)
        self.refresh(Scrubber.id)

    def _teach(self, lesson: Lesson) -> None:
        self.bench = self.bench.with_lesson(lesson)
        self.shell.speech.say(lesson.explanation)
        self._open_tab(lesson.path)
        self.refresh(Scrubber.id)

    def _pick_word(self) -> None:
        shell, bench = self.shell, self.bench
        shell.scenes.push(WordPicker(shell, bench.words, bench.word, self._take_word))

    def _step_word(self, sign: int) -> None:
        words, word = self.bench.words, self.bench.word
        if words:
            self._take_word(words[(words.index(word) + sign) % len(words) if word in words else 0])

    def _take_word(self, word: str) -> None:
        self._study(replace(self.bench, word=word))

    def _study(self, bench: Bench) -> None:
        self.bench = bench
        self._load()
