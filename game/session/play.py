"""A game in progress: runs its clock and plays its moves. `Session` adds saving."""

from copy import replace

from game.content.catalog import with_run_pack
from game.engine.events import Event
from game.engine.limits import InputError
from game.engine.modes import MODES, rules_of
from game.engine.modes.base import Preparation
from game.engine.moves import Deal, Finish, Move
from game.engine.progress import OnProgress, ignore_progress
from game.engine.rules import apply, due_move
from game.engine.state import State
from game.storage.saves import check_playable
from game.system.jobs import Job, Jobs


class Play:
    def __init__(self, state: State, packs: tuple[str, ...] = (), jobs: Jobs | None = None) -> None:
        """`packs` narrows the packs that a run draws on. Without `jobs`, slow work is done within `tick`."""
        self.state, self._packs, self._jobs = state, packs, jobs
        self.mode, self.rules = MODES[state.start.mode], rules_of(state.start)
        self.moves: list[Move] = []
        self._clock = 0.0
        self._job: Job[Move] | None = None
        self._prepared: Move | None = None

    @property
    def now(self) -> int:
        return int(self._clock)

    @property
    def assisted(self) -> bool:
        return self.state.assisted

    @property
    def is_preparing(self) -> bool:
        return self._job is not None and not self._job.cancelled

    def play(self, move: Move) -> list[Event]:
        return self._accept(move)

    def tick(self, ms: float) -> list[Event]:
        """Advances the clock, which stands still between boards, and plays what is due or was prepared."""
        if self.state.outcome:
            return []
        events = self._play_prepared()
        if not self.rules.next_board(self.state):
            self._clock += ms
        while move := due_move(self.state, self.now):
            events += self._accept(move)
        return events

    def _accept(self, move: Move) -> list[Event]:
        before = self.state
        self.state, events = apply(before, move)
        if self.state is not before:
            self.moves.append(move)
        return events

    def _play_prepared(self) -> list[Event]:
        """Starts the work that the rules ask for, and plays its move once that is ready."""
        if not self.is_preparing and (work := self._next_work()):
            if self._jobs:
                self._job = self._jobs.start(work, self._hold_prepared, self._stop_unprepared)
            else:
                try:
                    self._prepared = work(ignore_progress)
                except InputError as error:
                    self._stop_unprepared(error)
        if self._prepared is None:
            return []
        move, self._prepared, self._job = self._prepared, None, None
        before = self.state
        events = self._accept(replace(move, at=self.now))
        # A move that play has overtaken is dropped quietly, and the rules ask for another.
        return [] if self.state is before else events

    def _next_work(self) -> Preparation | None:
        state, rules = self.state, self.rules
        spec = rules.next_board(state)
        if spec is None:
            return rules.prepare(state, self.now)
        if not spec.entries:
            language = state.puzzle.spec.language
            spec = with_run_pack(spec, state.board_index + 1, state.start.seed, self._packs, language)

        def make_deal(on_progress: OnProgress) -> Deal:
            board = rules.build_board(spec, on_progress)
            check_playable(board)
            return Deal(board, at=0)

        return make_deal

    def _hold_prepared(self, move: Move) -> None:
        self._prepared = move

    def _stop_unprepared(self, _reason: object) -> None:
        """The game cannot go on, so it ends with the score so far."""
        self._prepared = Finish(at=0)
