"""What the playground and a lesson share: a view of a search, played back on a board."""

from collections.abc import Sequence
from typing import Any, override

from game.content.lessons import PanelName, ViewName
from game.input.actions import Action, Command
from game.scenes.lab.bench import Bench
from game.scenes.lab.build_view import BuildView
from game.scenes.lab.chart import Chart
from game.scenes.lab.line_view import LineView
from game.scenes.lab.picture import LabBoard
from game.scenes.lab.playback import BEAT_MS, Playback
from game.scenes.lab.race_view import RaceView
from game.scenes.lab.readouts import Code
from game.scenes.lab.snake_view import SnakeView
from game.scenes.lab.transport import Momentum, Scrubber, tools
from game.scenes.lab.tree import CallStack, SearchTree
from game.scenes.lab.view import Moment, SearchView, View
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import labelled
from game.ui.prompts import Glyph
from game.ui.style import CAPTION
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Centred, Column, Pair, Panel, Row

# Of the board with the controls under it.
ASPECT = 0.81
# Any wider, and the panel would outgrow the board.
WIDEST = 1240


def view_of(name: ViewName, bench: Bench) -> View[Any]:
    if name == "build":
        return BuildView(bench)
    if name == "line":
        return LineView(bench.puzzle, bench.letters)
    return (RaceView if name == "race" else SnakeView)(bench.puzzle, bench.letters)


class Viewer(Scene):
    def __init__(self, shell: Shell, view: View[Any], board: LabBoard) -> None:
        super().__init__(shell)
        self.view, self.board, self._pruned_board = view, board, LabBoard()
        self.playback = Playback(view.trace, self._show_step)
        self._shown = view.trace.step, 0
        self._momentum = Momentum()
        self.worked_ms = 0.0

    @property
    def moment(self) -> Moment:
        return self.view.moment(*self._shown, self.shell.style.palette)

    @property
    def autoplays(self) -> bool:
        return False

    @override
    def leave(self) -> None:
        super().leave()
        self.view.stop_work()
        self.playback.halt()
        self._shown = self.playback.trace.step, self.playback.trace.index

    @override
    def interrupt(self) -> None:
        if self.playback.playing:
            self.playback.stop()

    @override
    def update(self, ms: float) -> bool:
        self._momentum.update(ms)
        # The generator's trace arrives from a job.
        if self.view.trace is not self.playback.trace:
            self.playback.load(self.view.trace, self.autoplays)
        self.playback.update(ms, calm=not self.shell.style.motion)
        if self.view.working:
            before, self.worked_ms = self.worked_ms, self.worked_ms + ms
            if before // BEAT_MS != self.worked_ms // BEAT_MS:
                self.refresh()
        return self.board.update(ms) | self._pruned_board.update(ms)

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        if not self.has_controls:
            return super().prompts()
        playback, (near, far) = self.playback, self.view.jumps
        on_pad, scrubbing = self.shell.device.kind == "pad", isinstance(self.page.focus, Scrubber)
        prompts = [] if scrubbing else [("confirm", _("Choose"))]
        if on_pad or scrubbing:
            prompts.append(("previous/next" if on_pad else "left/right", _("Step")))
        prompts += [("pause", playback.action_name), ("hint", _(near)), ("lab", _(far)), ("back", _("Back"))]
        return prompts if on_pad else [*prompts, ("erase", _("Restart"))]

    @override
    def glyph(self, command: str) -> Glyph:
        # This key cannot be remapped, so the bindings do not know it.
        if command == "erase":
            return Glyph(_("Backspace"))
        first, _slash, second = command.partition("/")
        return (
            Glyph(f"{self.glyph(first).name}/{self.glyph(second).name}") if second else super().glyph(first)
        )

    @property
    def has_controls(self) -> bool:
        return self.view.extent > 0

    @override
    def handle(self, action: Action) -> None:
        playback = self.playback
        match action if self.has_controls else None:
            case Command(name="pause"):
                playback.toggle()
            case Command(name="hint"):
                playback.go_to_next(self.view.is_landmark)
            case Command(name="lab"):
                playback.go_to_end()
            case Command(name="erase"):
                playback.go_to(0)
            case Command(name="next" | "previous" as name) if action.device.kind == "pad":
                playback.step(1 if name == "next" else -1)
            case _:
                super().handle(action)

    def board_and_controls(self, moment: Moment) -> Widget:
        self.board.depict(moment.picture)
        boards: Widget = self.board
        if moment.rival:
            self._pruned_board.depict(moment.rival)
            pairs = zip((self.board, self._pruned_board), moment.figures, strict=True)
            boards = Centred(
                Row(
                    Column(
                        [
                            Label(labelled(figure.caption, figure.value), CAPTION, align="centre", lines=2),
                            board,
                        ]
                    )
                    for board, figure in pairs
                ),
                900,
                height=380,
            ).grown()
        if not self.has_controls:
            return boards
        scrubber = Scrubber(self.playback, self.view, self._shown[1], self._momentum)
        buttons = tools(self.playback, self.view, self._next_speed, large_text=self.shell.style.large_text)
        return Column([boards, Panel([scrubber, buttons], 6, padding=10)])

    def panels(self, names: Sequence[PanelName], moment: Moment) -> list[Widget]:
        view, (step, index) = self.view, self._shown
        widgets: list[Widget] = []
        if "code" in names and moment.line is not None:
            is_short = self.shell.style.large_text or "tree" in names
            widgets.append(Code([_(line) for line in view.code], moment.line, most=3 if is_short else None))
        if isinstance(view, SnakeView) and step:
            stack = CallStack(view.letters, step) if "stack" in names else None
            shown: list[Widget] = [stack] if stack else []
            if "tree" in names:
                shown.append(
                    SearchTree(view.letters, view.trace.before(index), view.skips, self.playback.go_to)
                )
            widgets += [Pair(shown[0], shown[1], (4, 5), gap=10)] if len(shown) == 2 else shown
        if "chart" in names and isinstance(view, SearchView) and view.measured:
            widgets.append(Chart(view.measured))
        return widgets

    def load(self, view: View[Any]) -> None:
        self.view.stop_work()
        self.view = view
        self.start_work()
        self.playback.load(view.trace, self.autoplays)

    def start_work(self) -> None:
        self.worked_ms = 0
        self.view.start_work(self.shell.jobs, self.refresh)
        self.refresh()

    def _show_step(self) -> None:
        trace, playback, before = self.playback.trace, self.playback, self._shown
        self._shown = trace.step, trace.index
        self.refresh()
        if playback.playing or playback.seeking:
            return
        moment = self.moment
        self.shell.speech.say(moment.sentence)
        if self._shown != before and moment.is_match:
            self.shell.sounds.play("find")
        elif self._shown != before and moment.matched:
            self.shell.sounds.play_step(moment.matched)

    def _next_speed(self) -> None:
        self.playback.next_speed()
        self.refresh()
