"""Playing: actions become selections, selections become moves, and the engine's events are told."""

from collections.abc import Sequence
from copy import replace

from game.engine.events import Dealt, Ended, Event, Found, TurnBegan
from game.engine.modes.arcade import gold_word
from game.engine.moves import Finish, Hint, Lab, Move
from game.engine.state import State
from game.input.actions import Action, Command, Device, Unplugged
from game.input.seats import Seats
from game.scenes.play import coach, narration, panel
from game.scenes.play.feedback import Feedback, hint_text
from game.scenes.play.hud import Status, StatusBar
from game.scenes.play.steering import Steering
from game.scenes.play.view import GameBoard
from game.session.session import Session
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.wording import counted, player_name, rules_text, title_text
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press
from game.ui.widgets.layout import Column

# The last word has its moment, and a press meant for the board does not land on the results.
_LINGER_MS = 1_800


class PlayScene(Scene):
    first_focus = "board"
    keeps_awake = True

    def __init__(self, shell: Shell, session: Session, seats: Seats | None = None) -> None:
        super().__init__(shell)
        start = session.state.start
        people = start.players - start.rival
        self.session = session
        self.seats = seats or Seats(people if people > 1 and not start.turns else 0)
        self.board = GameBoard(session, self.seats)
        self.feedback = Feedback(shell, self.board, session.state.scores[0])
        self.board.passing = lambda: self.feedback.ribbons
        self._linger = Timer(_LINGER_MS)
        self._steering = Steering(self, self._play)
        self._shown = self._slow_changing()
        self.board.focused = shell.device.kind != "touch"
        if not session.now:
            self.feedback.deal()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def announcement(self) -> str:
        state = self.state
        size = f"{state.puzzle.rows} rows by {state.puzzle.cols} columns"
        return f"{title_text(state)}. {rules_text(state.start)}. {size}. {narration.words_left_text(state)}"

    @property
    def holds_pointer(self) -> bool:
        return super().holds_pointer or any(selection.pressed for selection in self.board.selections)

    def prompts(self) -> Sequence[tuple[str, str]]:
        if self.page.focus is not self.board:
            return ("confirm", "Choose"), ("next", "Next")
        if self.board.selection.chosen:
            return ("confirm", "Submit"), ("back", "Cancel")
        pause = "pause" if self.shell.device.kind == "pad" else "back"
        return (
            ("confirm", "Mark"),
            *[("hint", "Hint")] * self._allows_help,
            (pause, "Pause"),
            ("next", "Buttons"),
        )

    def build(self) -> Widget:
        presses: dict[str, Press] = (
            {"Hint": self._hint, "Lab": self._ask_for_lab} if self._allows_help else {}
        )
        figures = panel.figures(self.shell, self.session, lambda: self.feedback.score)
        controls = Column([panel.buttons(self.shell, presses | {"Pause": self.pause}), self.prompt_bar()], 10)
        return panel.arrange(self.shell, self.session, self.board, figures, StatusBar(self.status), controls)

    def status(self) -> Status:
        state, palette, selection = self.state, self.shell.style.palette, self.board.selection
        if selection.astray:
            return Status("Let go to cancel")
        taught = state.puzzle.spec.path in self.shell.settings.learnt
        if len(selection.cells) > (0 if taught else 1):
            letters = state.puzzle.shown(state.puzzle.read(selection.cells))
            return Status(letters, self.board.colour_of(self.board.active), spelled=True)
        if self.feedback.news and not selection.chosen:
            return self.feedback.news
        if state.start.turns and not state.outcome:
            turn = f"{player_name(state.start, state.turn)} to play · {panel.clock_seconds(self.session)}"
            return Status(turn, palette.capsule(state.turn))
        if panel.is_urgent(self.session):
            return Status(f"{counted(panel.clock_seconds(self.session), 'second')} left!", palette.alarm)
        if not taught:
            return Status(
                hint_text(state) or coach.lesson(selection, self.shell.device, self.glyph("confirm").name)
            )
        return Status(hint_text(state) or coach.reminder(state))

    def leave(self) -> None:
        super().leave()
        self.board.cancel_selections()
        self.session.save()

    def interrupt(self) -> None:
        self.pause()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        from game.scenes.play.pause import Pause

        if not self.state.outcome:
            self.shell.scenes.push(Pause(self.shell, self))

    def give_up(self) -> None:
        self._play(Finish(at=self.session.now))
        self._show_results()

    def update(self, ms: float) -> bool:
        self._tell(self.session.tick(ms))
        self._linger.update(ms)
        if self.state.outcome and not self._linger.running:
            self._show_results()
            return True
        before, self._shown = self._shown, self._slow_changing()
        if self._shown != before:
            self._clock_moved(rebuild=self._shown[1:] != before[1:])
        return self.feedback.update(ms, self.state.scores[0]) | self.board.is_moving()

    def handle(self, action: Action) -> None:
        if self.state.outcome:
            if isinstance(action, Command) and action.name in ("back", "pause"):
                self._linger.stop()
            return
        match action:
            case Unplugged() if not self.seats.devices or self.seats.player_of(action.device) is not None:
                self.seats.drop(action.device)
                self.pause()
            case Command(name="pause"):
                self.pause()
            case Command(name="hint"):
                self._hint()
            case Command(name="lab") if self._allows_help:
                self._ask_for_lab()
            case Command(name="say_words"):
                self.shell.speech.say(narration.words_left_text(self.state))
            case Command(name="say_row"):
                self.shell.speech.say(narration.row_text(self.state, self.board.selection.cursor[0]))
            case Command(name="say_column"):
                self.shell.speech.say(narration.column_text(self.state, self.board.selection.cursor[1]))
            case _ if not self._steering.handle(action):
                super().handle(action)
        self.board.focused = self.page.focus is self.board and self.shell.device.kind != "touch"

    def seat(self, device: Device) -> bool:
        """Gives a device the seat that a player left empty. Returns whether it took one."""
        player = self.seats.join(device)
        if player is not None:
            colour = self.shell.style.palette.capsule(player)
            self.feedback.announce(f"{player_name(self.state.start, player)} is back", colour, "join")
        return player is not None

    @property
    def _allows_help(self) -> bool:
        return self.session.mode.allows_help

    def _slow_changing(self) -> tuple[object, ...]:
        """The clock's reading, then what else time alone changes in the layout."""
        session = self.session
        return panel.clock_seconds(session), panel.is_urgent(session), gold_word(session.state, session.now)

    def _clock_moved(self, rebuild: bool) -> None:
        self.shell.redraw()
        if rebuild:
            self.refresh()
        if panel.is_urgent(self.session):
            self.shell.sounds.play("tick")
            self.shell.rumble(0.25, 60)
            self.shell.speech.say(str(panel.clock_seconds(self.session)))

    def _hint(self) -> None:
        self._play(Hint(at=self.session.now))
        self.refresh(self.board.id)

    def _ask_for_lab(self) -> None:
        if self.session.assisted:
            self._open_lab()
            return
        warning = "The lab can show where the words are, so this run will count as assisted."
        self.shell.scenes.push(
            Dialog(self.shell, "Open the lab?", warning, ("Open the lab", self._open_lab), "Keep playing")
        )

    def _open_lab(self) -> None:
        self._play(Lab(at=self.session.now))
        self.shell.scenes.push(self.shell.navigator.lab(self.state.puzzle))

    def _play(self, move: Move) -> None:
        self._tell(self.session.play(move))

    def _tell(self, events: list[Event]) -> None:
        for event in events:
            self.feedback.tell(event, self.state)
            if isinstance(event, Dealt | TurnBegan):
                self.board.start_afresh()
            elif isinstance(event, Ended):
                self.board.cancel_selections()
                self._linger.start()
            elif isinstance(event, Found) and event.find.player < len(self.board.selections):
                self._note_controls_learnt()
        if events:
            self.refresh()

    def _note_controls_learnt(self) -> None:
        learnt, path = self.shell.settings.learnt, self.state.puzzle.spec.path
        if path not in learnt:
            self.shell.change(replace(self.shell.settings, learnt=(*learnt, path)))

    def _show_results(self) -> None:
        from game.scenes.play.results import show_results

        show_results(self.shell, self.session, self.seats)
