"""A game in progress that saves each move, and records its result."""

import os
import zlib
from collections.abc import Iterable
from copy import replace
from datetime import UTC, datetime
from typing import override

from game.engine.events import Event, Found
from game.engine.generation import standard_size
from game.engine.modes import MODES, rules_of
from game.engine.moves import Move
from game.engine.puzzle import Puzzle, Spec
from game.engine.rules import begin
from game.engine.stars import has_won, stars_earned
from game.engine.state import Find, Start, State
from game.engine.timeline import timeline
from game.session.awards import feats_of, pictures_of
from game.session.play import Play
from game.storage.records import FORMAT, Record
from game.storage.saves import Save, Saved
from game.storage.store import Store
from game.system.jobs import Jobs

# Under five seconds, which is the most clock that a sudden stop may lose.
AUTOSAVE_MS = 4_000


class Session(Play):
    def __init__(
        self, store: Store, game: Start | Saved, packs: tuple[str, ...] = (), jobs: Jobs | None = None
    ) -> None:
        super().__init__(begin(game) if isinstance(game, Start) else game.state, packs, jobs)
        self._saves, self._records, self._progress = store.saves, store.records, store.progress
        self._id, self._path = os.urandom(6).hex(), store.saves.new_path()
        self._resumed = game if isinstance(game, Saved) else None
        if saved := self._resumed:
            self._id, self._clock, self.moves = saved.save.id, saved.save.clock_ms, list(saved.save.moves)
        # The clock and the number of moves that the disk holds.
        self._on_disk = (self.now, len(self.moves)) if self._resumed else None
        self._next_autosave = self.now + AUTOSAVE_MS
        self._board_was_seen = self._is_board_seen()
        # The results show what has been gained since.
        self.progress_before = store.progress.value
        self._pictures: dict[str, None] = {}
        self._collect_pictures(self.state.finds.values())
        self.record: Record | None = None
        self._save_and_record()

    @property
    @override
    def assisted(self) -> bool:
        return self.state.assisted or self._board_was_seen

    @override
    def play(self, move: Move) -> list[Event]:
        """An accepted move is on disk before its events are returned."""
        events = super().play(move)
        self._save_and_record()
        return events

    @override
    def tick(self, ms: float) -> list[Event]:
        moves_before = len(self.moves)
        events = super().tick(ms)
        if len(self.moves) > moves_before or (self.now >= self._next_autosave and not self.record):
            self._save_and_record()
        return events

    def save(self) -> None:
        self._next_autosave = self.now + AUTOSAVE_MS
        if self.record or self._on_disk == (self.now, len(self.moves)):
            return
        if self._resumed:
            self._path, self._resumed = self._saves.take(self._resumed), None
        state = self.state
        save = Save(
            id=self._id,
            start=state.start,
            moves=self.moves.copy(),
            clock_ms=self.now,
            found=list(state.finds),
            scores=state.scores,
        )
        if self._saves.write(Saved(self._path, save, state)):
            self._on_disk = self.now, len(self.moves)

    @override
    def _accept(self, move: Move) -> list[Event]:
        events = super()._accept(move)
        self._collect_pictures(event.find for event in events if isinstance(event, Found))
        return events

    def _collect_pictures(self, finds: Iterable[Find]) -> None:
        self._pictures |= dict.fromkeys(pictures_of(self.state, finds))

    def _save_and_record(self) -> None:
        state, progress = self.state, self._progress
        # Saved even when finished: a stop before the record is written then loses nothing.
        self.save()
        if self._pictures:
            progress.update(lambda before: before.with_pictures(self._pictures))
        if state.outcome and not self.record:
            self.record = record = self._make_record(state)
            is_written = self._records.add(record)
            progress.update(lambda before: before.with_record(record))
            if is_written:
                self._saves.remove(self._resumed.path if self._resumed else self._path)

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
        start, records = state.start, self._records.all()
        if written := next((record for record in records if record.id == record_id), None):
            return written
        record = Record(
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
            won=has_won(state),
            assisted=self.assisted or self._is_board_seen(),
            ranked=_is_ranked(start),
            pack=start.pack,
            daily=start.daily,
            rules=start.rules,
            rival=start.rival_name,
            timeline=timeline(start, self.moves) if start.daily else "",
            journey=start.journey,
            stars=sum(stars_earned(state)) if start.journey else 0,
            pictures=tuple(self._pictures),
        )
        return replace(record, feats=feats_of(state, [*records, record], record.finished.date()))


def fingerprint(puzzle: Puzzle) -> str:
    content = "\n".join(puzzle.grid).encode()
    return f"{zlib.crc32(content):08x}{zlib.crc32(content[::-1]):08x}"


def _is_ranked(start: Start) -> bool:
    """Whether the game is one player's, in a ranked mode, on boards of the standard kind."""
    mode = MODES[start.mode]
    if not mode.ranked or start.players > 1 or start.journey or start.twists or start.time_limit_ms:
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
