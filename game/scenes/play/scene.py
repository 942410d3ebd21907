"""Playing: actions become selections, selections become moves, and the mode's presenter shows the events."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import override

from pygame import Rect

from game.engine.events import Dealt, Ended, Event, Found, TurnBegan
from game.engine.moves import Finish, Hint, Lab
from game.engine.state import State
from game.input.actions import Action, Command, Pointer, Unplugged
from game.input.seats import Seats
from game.scenes.common.describing import rules_text, speech_keys_text, title_text
from game.scenes.play import coach, narration
from game.scenes.play.how_to_play.offer import demo_for, topics
from game.scenes.play.live_game import LiveGame
from game.scenes.play.modes import presenter_for
from game.scenes.play.modes.base import Frame
from game.scenes.play.pause import Pause
from game.scenes.play.scanning import board_items
from game.scenes.play.steering import Steering
from game.session.session import Session
from game.shell.dialog import Dialog
from game.shell.scan_items import ScanItem, page_items
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Panel

# The last word has its moment. A press skips the rest of it, unless it came too soon to be meant.
_LINGER_MS, _LATE_PRESS_MS = 1_900, 400
_SPOKEN = {"say_row": narration.row_text, "say_column": narration.column_text}


class PlayScene(Scene):
    first_focus = "board"
    keeps_awake = world_music = True

    def __init__(self, shell: Shell, session: Session, seats: Seats | None = None) -> None:
        super().__init__(shell)
        self.session, self.game = session, LiveGame(shell, session, seats)
        self.game.on_events = self._tell
        self.presenter = presenter_for(session.state.start.mode)(self.game)
        self.board, self.seats, self.world = self.presenter.boards[0], self.game.seats, self.presenter.world
        for other in self.presenter.boards[1:]:
            other.focusable = False
        self.steering = Steering(self.game, self.presenter.boards, lambda: self.page)
        self.game.shows_cursor = not shell.device.points
        self._linger = Timer(_LINGER_MS)
        self._demo: Widget | None = None
        self._layout_key = self._current_layout_key()
        if not session.now:
            shell.sounds.play("deal")

    @property
    def state(self) -> State:
        return self.session.state

    @property
    @override
    def announcement(self) -> str:
        state, words = self.state, self.presenter.words_text()
        size = _("{rows} rows by {columns} columns").format(rows=state.puzzle.rows, columns=state.puzzle.cols)
        rules = rules_text(self.shell, state.start)
        return f"{title_text(state)}. {rules}. {size}. {words}{self._spoken_lesson}"

    @property
    def _spoken_lesson(self) -> str:
        if not self._new_topics:
            return ""
        lesson = coach.lesson(self.game.selection, self.shell.device, self.glyph("confirm").name)
        return f". {lesson}. {speech_keys_text(self)}"

    @property
    @override
    def holds_pointer(self) -> bool:
        return super().holds_pointer or any(selection.pressed for selection in self.game.selections)

    @property
    @override
    def covered(self) -> list[Rect]:
        self.lay_out()
        return [board.frame for board in self.presenter.boards if not self.state.puzzle.spec.shape]

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        if self.page.focus is not self.board:
            return ("confirm", _("Choose")), ("next", _("Next"))
        if self.game.selection.chosen:
            return ("confirm", _("Take")), ("back", _("Cancel"))
        hint = [("hint", _("Hint"))] if self.session.mode.allows_help else []
        return ("confirm", _("Mark")), ("back", _("Pause")), *hint

    @override
    def scan_items(self) -> Sequence[ScanItem]:
        if self.state.outcome:
            return ()
        device = self.shell.device
        take, confirm = (
            partial(self.steering.take, device=device),
            partial(self.handle, Command(device, "confirm")),
        )
        items = board_items(self.game, self.board, take, confirm)
        return (
            items
            if self.game.selection.chosen
            else items + page_items(self.page, self.handle, device, self.board)
        )

    @override
    def build(self) -> Widget:
        buttons: list[Widget] = [
            Button("pause", "", self.pause, "quiet", icon="pause", snug=True, name=_("Pause"))
        ]
        if self.session.mode.allows_help:
            buttons.insert(
                0, Button("hint", "", self.hint, "quiet", picture="light-bulb", snug=True, name=_("Hint"))
            )
        self._demo = demo_for(self, cell=40, like=self._demo) if self._new_topics else None
        demo = (
            Panel([self._demo.grown()], padding=10)
            if self._demo and not self.shell.style.large_text
            else None
        )
        return self.presenter.build(Frame(buttons, self.prompt_bar(), demo))

    @override
    def leave(self) -> None:
        super().leave()
        self.shell.devices.pointers.sides = ()
        self.game.cancel_selections()
        self.session.save()

    @override
    def interrupt(self) -> None:
        self.pause()

    @override
    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        if not self.state.outcome:
            self.shell.scenes.push(Pause(self.shell, self))

    def hint(self) -> None:
        if not self.presenter.is_tutoring:
            self.game.play(Hint(at=self.session.now))
        self.refresh(self.board.id)

    def give_up(self) -> None:
        self.game.play(Finish(at=self.session.now))
        self._show_results()

    def ask_for_lab(self) -> None:
        if self.session.assisted:
            self._open_lab()
            return
        warning = _("The lab can show where the words are, so this game will count as assisted.")
        action = _("Open the lab"), self._open_lab
        self.shell.scenes.push(Dialog(self.shell, _("Open the lab?"), warning, action, _("Keep playing")))

    @override
    def update(self, ms: float) -> bool:
        if not self.presenter.countdown.running:
            self._tell(self.session.tick(ms))
        self._linger.update(ms)
        if self.state.outcome and not self._linger.running:
            self._show_results()
            return True
        if self.state.start.sides:
            self.shell.devices.pointers.sides = [board.frame for board in self.presenter.boards]
        if self._demo:
            self._demo.update(ms)
        moved = self.presenter.update(ms) | self.game.update(ms)
        before, self._layout_key = self._layout_key, self._current_layout_key()
        if self._layout_key != before:
            self.refresh()
        return moved

    @override
    def handle(self, action: Action) -> None:
        is_press = isinstance(action, Command) or (isinstance(action, Pointer) and action.phase == "press")
        if self.state.outcome:
            if is_press and self._linger.progress * _LINGER_MS > _LATE_PRESS_MS:
                self._linger.stop()
            return
        if is_press:
            self.presenter.countdown.skip()
        speech, player = self.shell.speech, self.steering.player_of(action.device)
        match action:
            case Unplugged() if not self.seats.devices or player is not None:
                self.seats.drop(action.device)
                self.pause()
            case Command(name="pause"):
                self.pause()
            case Command(name=name) if player is not None and self.presenter.command(
                name, action.device, player
            ):
                pass
            case Command(name="hint"):
                self.hint()
            case Command(name="lab") if self.session.mode.allows_help:
                self.ask_for_lab()
            case Command(name="say_words"):
                speech.say(self.presenter.words_text())
            case Command(name="say_neighbours"):
                speech.say(narration.neighbours_text(self.game, self.game.selection.cursor))
            case Command(name=name) if name in _SPOKEN:
                speech.say(_SPOKEN[name](self.game))
            case _ if not self.steering.handle(action):
                super().handle(action)
        self.game.shows_cursor = self.page.focus is self.board and self.shell.device.kind != "touch"

    @property
    def _new_topics(self) -> list[str]:
        """The device, path rule and mode that How to play has yet to be offered for."""
        met = *self.shell.settings.introduced, *self.shell.settings.learnt
        return [] if self.game.people > 1 else [topic for topic in topics(self) if topic not in met]

    def _current_layout_key(self) -> object:
        return self.presenter.layout_key, self._new_topics

    def _open_lab(self) -> None:
        self.game.play(Lab(at=self.session.now))
        self.shell.scenes.push(self.shell.navigator.lab(self.state.puzzle))

    def _tell(self, events: list[Event]) -> None:
        if not events:
            return
        self.lay_out()
        for event in events:
            if isinstance(event, Dealt | TurnBegan):
                self.game.start_afresh()
            elif isinstance(event, Ended):
                self.game.cancel_selections()
                self._linger.start()
            elif isinstance(event, Found) and event.find.player < self.game.people:
                self._note_topics_learnt()
            for board in self.presenter.boards:
                board.react(event)
            self.presenter.react(event)
        self.world = self.presenter.world
        self.refresh()

    def _note_topics_learnt(self) -> None:
        settings, path = self.shell.settings, self.state.puzzle.spec.path
        others = [topic for topic in topics(self) if topic != path and topic not in settings.introduced]
        if others or path not in settings.learnt:
            learnt = tuple(dict.fromkeys((*settings.learnt, path)))
            self.shell.change(replace(settings, learnt=learnt, introduced=(*settings.introduced, *others)))

    def _show_results(self) -> None:
        from game.scenes.play.results.scene import Results

        self.shell.scenes.reset(Results(self.shell, self.session, self.presenter))
