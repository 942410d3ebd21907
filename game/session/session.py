"""A game in progress: runs its clock, plays its moves, saves them, and records the result."""

import os
import zlib
from copy import replace
from datetime import UTC, datetime
from functools import partial

from game.content.catalog import with_run_pack
from game.engine.events import Event
from game.engine.generation import standard_size
from game.engine.limits import InputError
from game.engine.modes import MODES, rules_of
from game.engine.modes.base import Preparation
from game.engine.moves import Deal, Finish, Move
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle, Spec
from game.engine.rules import apply, begin, due_move
from game.engine.state import Start, State
from game.engine.timeline import timeline
from game.storage.records import FORMAT, Record, Records
from game.storage.saves import Save, Saved, Saves, check_playable
from game.system.jobs import Job, Jobs

# Under five seconds, which is the most clock that a sudden stop may lose.
AUTOSAVE_MS = 4_000


class Session:
    def __init__(
        self,
        saves: Saves,
        records: Records,
        game: Start | Saved,
        packs: tuple[str, ...] = (),
        jobs: Jobs | None = None,
    ) -> None:
        """`packs` narrows the packs that a run draws on. Without `jobs`, slow work is done within `tick`."""
        self._saves, self._records, self._packs = saves, records, packs
        self._jobs = jobs
        self._job: Job[Move] | None = None
        self._prepared: Move | None = None
        self._moves: list[Move] = []
        self._inherited: Saved | None = None
        self._path = saves.new_path()
        if isinstance(game, Start):
            self._id, self._clock, self.state = os.urandom(6).hex(), 0.0, begin(game)
        else:
            self._id, self._clock, self.state = game.save.id, game.save.clock_ms, game.state
            self._moves, self._inherited = list(game.save.moves), game
        # The clock and the number of moves that the disk holds.
        self._on_disk = (self.now, len(self._moves)) if self._inherited else None
        self.mode, self.rules = MODES[self.state.start.mode], rules_of(self.state.start)
        self._next_autosave = self.now + AUTOSAVE_MS
        self._board_was_seen = self._is_board_seen()
        self.record: Record | None = None
        self._settle()

    @property
    def now(self) -> int:
        return int(self._clock)

    @property
    def assisted(self) -> bool:
        return self.state.assisted or self._board_was_seen

    @property
    def is_preparing(self) -> bool:
        return self._job is not None and not self._job.cancelled

    def play(self, move: Move) -> list[Event]:
        """An accepted move is on disk before its events are returned."""
        events = self._accept(move)
        self._settle()
        return events

    def tick(self, ms: float) -> list[Event]:
        """Advances the clock, which stands still between boards, and plays what is due or was prepared."""
        if self.state.outcome:
            return []
        moves_before = len(self._moves)
        events = self._play_prepared()
        if not self.rules.next_board(self.state):
            self._clock += ms
        while move := due_move(self.state, self.now):
            events += self._accept(move)
        if len(self._moves) > moves_before or self.now >= self._next_autosave:
            self._settle()
        return events

    def save(self) -> None:
        self._next_autosave = self.now + AUTOSAVE_MS
        if self.record or self._on_disk == (self.now, len(self._moves)):
            return
        if self._inherited:
            self._path, self._inherited = self._saves.take(self._inherited), None
        state = self.state
        save = Save(
            id=self._id,
            start=state.start,
            moves=self._moves.copy(),
            clock_ms=self.now,
            found=list(state.finds),
            scores=state.scores,
        )
        if self._saves.write(Saved(self._path, save, state)):
            self._on_disk = self.now, len(self._moves)

    def _accept(self, move: Move) -> list[Event]:
        before = self.state
        self.state, events = apply(before, move)
        if self.state is not before:
            self._moves.append(move)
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
        with_pack = partial(
            with_run_pack, seed=state.start.seed, among=self._packs, language=state.puzzle.spec.language
        )
        spec = rules.next_board(state)
        if spec is None:
            return rules.prepare(state, self.now, with_pack)
        filled = spec if spec.entries else with_pack(spec, state.board_index + 1)

        def make_deal(on_progress: OnProgress) -> Deal:
            board = rules.build_board(filled, on_progress)
            check_playable(board)
            return Deal(board, at=0)

        return make_deal

    def _hold_prepared(self, move: Move) -> None:
        self._prepared = move

    def _stop_unprepared(self, _reason: object) -> None:
        """The game cannot go on, so it ends with the score so far."""
        self._prepared = Finish(at=0)

    def _settle(self) -> None:
        """Saves, and turns a finished game into a record."""
        state = self.state
        # Saved even when finished: a stop before the record is written then loses nothing.
        self.save()
        if state.outcome and not self.record:
            self.record = self._make_record(state)
            if self._records.add(self.record):
                self._saves.remove(self._inherited.path if self._inherited else self._path)

    def _is_board_seen(self) -> bool:
        """Whether another game, finished or not, has given away any of this board."""
        puzzle = self.state.start.puzzle
        board = fingerprint(puzzle)
        if any(record.board == board for record in self._records.all()):
            return True
        others = (saved.save for saved in self._saves.all() if saved.save.id != self._id)
        return any(save.moves and save.start.puzzle.grid == puzzle.grid for save in others)

    def _make_record(self, state: State) -> Record:
        # Two copies may finish the same save, each in its own time: those are two records.
        record_id = f"{self._id}-{state.at}"
        start = state.start
        return next((record for record in self._records.all() if record.id == record_id), None) or Record(
            format=FORMAT,
            id=record_id,
            finished=datetime.now(UTC).replace(microsecond=0),
            mode=start.mode,
            path=start.puzzle.spec.path,
            level=start.level,
            seed=start.seed,
            board=fingerprint(start.puzzle),
            score=state.scores[0],
            seconds=state.at / 1000,
            words=state.words_found,
            won=state.outcome == "won" and self.rules.winners(state) == [0],
            assisted=self.assisted or self._is_board_seen(),
            ranked=_is_ranked(start),
            pack=start.pack,
            daily=start.daily,
            rules=start.rules,
            rival=start.rival_name,
            timeline=timeline(start, self._moves) if start.daily else "",
        )


def fingerprint(puzzle: Puzzle) -> str:
    content = "\n".join(puzzle.grid).encode()
    return f"{zlib.crc32(content):08x}{zlib.crc32(content[::-1]):08x}"


def _is_ranked(start: Start) -> bool:
    """Whether the game is one player's, in a ranked mode, on boards of the standard kind."""
    mode = MODES[start.mode]
    if not mode.ranked or start.players > 1 or start.more_boards or start.time_limit_ms:
        return False
    if mode.is_run:
        return rules_of(start).is_standard(start)
    puzzle, spec = start.puzzle, start.puzzle.spec
    ordinary = Spec(kind="pack", seed=spec.seed, level=spec.level, path=spec.path)
    options = ("kind", "draw", "directions", "shape", "mask", "message")
    return (
        bool(start.pack or start.daily)
        and (puzzle.rows, puzzle.cols) == standard_size(spec.path, spec.level)
        and all(getattr(spec, option) == getattr(ordinary, option) for option in options)
        and puzzle.listed == puzzle.targets
    )
