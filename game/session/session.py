"""A game in progress: its clock, its moves, and their way to the disk."""

import os
import zlib
from datetime import UTC, datetime
from pathlib import Path

from game.content.catalog import arcade_board
from game.engine.events import Event
from game.engine.generation import standard_size
from game.engine.moves import Deal, Move
from game.engine.puzzle import Puzzle, Spec
from game.engine.rules import apply, begin, due_move
from game.engine.state import Start, State
from game.storage.records import Record, Records
from game.storage.saves import Save, Saved, Saves
from game.system.versioned import FORMAT

# Under five seconds, which is the most clock that a sudden stop may lose.
AUTOSAVE_MS = 4_000


class Session:
    def __init__(
        self, saves: Saves, records: Records, game: Start | Saved, packs: tuple[str, ...] = ()
    ) -> None:
        """`packs` narrows the packs that an Arcade run draws on."""
        self._saves, self._records, self._packs = saves, records, packs
        self._moves: list[Move] = []
        self._inherited: Path | None = None
        self._path = saves.new_path()
        if isinstance(game, Start):
            self._id, self._clock, self.state = os.urandom(6).hex(), 0.0, begin(game)
        else:
            self._id, self._clock, self.state = game.save.id, game.save.clock_ms, game.state
            self._moves, self._inherited = list(game.save.moves), game.path
        # The clock and the number of moves that the disk holds.
        self._on_disk = (self.now, len(self._moves)) if self._inherited else None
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

    def play(self, move: Move) -> list[Event]:
        """An accepted move is on disk before its events are told."""
        events = self._accept(move)
        return events + self._settle()

    def tick(self, ms: float) -> list[Event]:
        if self.state.outcome:
            return []
        self._clock += ms
        events: list[Event] = []
        while move := due_move(self.state, self.now):
            events += self._accept(move)
        if events or self.now >= self._next_autosave:
            events += self._settle()
        return events

    def save(self) -> None:
        self._next_autosave = self.now + AUTOSAVE_MS
        if self.record or self._on_disk == (self.now, len(self._moves)):
            return
        if self._inherited:
            self._path, self._inherited = self._saves.take(self._inherited), None
        state = self.state
        save = Save(
            format=FORMAT,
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

    def _settle(self) -> list[Event]:
        """Deals a run's next board, saves, and turns a finished game into a record."""
        state, events = self.state, []
        if state.start.run and not state.outcome and not state.unfound:
            board = arcade_board(state.start.run, state.puzzle.spec.path, state.stage + 1, self._packs)
            events = self._accept(Deal(board, at=state.at))
        # Saved even when finished: a stop before the record is written then loses nothing.
        self.save()
        if state.outcome and not self.record:
            self.record = self._make_record(state)
            if self._records.add(self.record):
                self._saves.remove(self._inherited or self._path)
        return events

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
            won=state.outcome == "won" and state.leaders == [0],
            assisted=self.assisted or self._is_board_seen(),
            ranked=_is_ranked(start),
            pack=start.pack,
            daily=start.daily,
        )


def fingerprint(puzzle: Puzzle) -> str:
    content = "\n".join(puzzle.grid).encode()
    return f"{zlib.crc32(content):08x}{zlib.crc32(content[::-1]):08x}"


def _is_ranked(start: Start) -> bool:
    if start.mode in ("arcade", "versus", "hunt"):
        return start.mode == "arcade"
    puzzle, spec = start.puzzle, start.puzzle.spec
    ordinary = Spec(kind="pack", seed=spec.seed, level=spec.level, path=spec.path)
    options = ("kind", "draw", "directions", "shape", "mask", "message")
    return (
        bool(start.pack or start.daily)
        and (puzzle.rows, puzzle.cols) == standard_size(spec.path, spec.level)
        and all(getattr(spec, option) == getattr(ordinary, option) for option in options)
        and puzzle.listed == puzzle.targets
    )
