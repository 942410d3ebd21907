"""Finished games: one JSON object a line, only ever appended to, shared by every running copy."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.directions import Level, PathRule
from game.engine.limits import InputError
from game.engine.modes import mode_named
from game.engine.puzzle import Seed
from game.engine.state import RulesVersion
from game.storage.disk import Disk, Stamp, stamp_of
from game.system.versioned import FORMAT, decode_versioned

Count = Annotated[int, Meta(ge=0, le=10**9)]
_LOCK_SECONDS = 5


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    # A later line with the same id replaces an earlier one.
    id: str
    finished: Annotated[datetime, Meta(tz=True)]
    mode: str
    path: PathRule
    level: Level
    seed: Seed
    # A fingerprint of the grid, by which a board that is played again is known.
    board: str
    score: Count
    seconds: Annotated[float, Meta(ge=0, le=10**9)]
    words: Count
    won: bool
    assisted: bool
    ranked: bool
    pack: str = ""
    daily: date | None = None
    initials: Annotated[str, Meta(max_length=3)] = ""
    rules: RulesVersion = 1

    def __post_init__(self) -> None:
        mode_named(self.mode)


_DECODER = msgspec.json.Decoder(Record)


class Records:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "records.jsonl"
        self._stored: dict[str, Record] = {}
        self._unwritten: dict[str, Record] = {}
        self._read_at: Stamp | None = None

    def all(self) -> list[Record]:
        """Oldest first, with whatever another running copy has added."""
        if self._stamp() != self._read_at:
            self._read()
        return list((self._stored | self._unwritten if self._unwritten else self._stored).values())

    def prepare(self) -> None:
        """Loads the locking library, which takes longer than a frame, before a finished game needs it."""
        import filelock  # noqa: F401

    def add(self, record: Record) -> bool:
        """Whether it reached the disk. If not, it is remembered, and goes with the next one."""
        self.all()
        self._unwritten[record.id] = record
        with self._disk.attempt(), self._lock():
            current = self._stamp() == self._read_at
            for waiting in list(self._unwritten.values()):
                self._disk.append_line(self._path, msgspec.json.encode(waiting))
                self._stored[waiting.id] = self._unwritten.pop(waiting.id)
            if current:
                self._read_at = self._stamp()
        return not self._unwritten

    def keep_only(self, choose: Callable[[list[Record]], list[Record]]) -> None:
        """Deletes the rest. This is for the kiosk: a player's own records are never thinned."""
        self.all()
        with self._disk.attempt(), self._lock():
            self._rewrite(choose(list((self._decode()[0] | self._unwritten).values())))
            self._unwritten.clear()

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS)

    def _stamp(self) -> Stamp | None:
        try:
            return stamp_of(self._path)
        except OSError:
            return None

    def _read(self) -> None:
        self._read_at = self._stamp()
        self._stored, fault = self._decode()
        if fault is None:
            return
        with self._disk.attempt(), ExitStack() as held:
            # A read-only folder gives no lock, and the player must still be told.
            with suppress(OSError):
                held.enter_context(self._lock())
            # Read again: the fault may only have been another copy's half-written line.
            self._stored, fault = self._decode()
            if fault:
                self._disk.keep_aside(self._path, "Part of your records", fault)
                self._rewrite(list(self._stored.values()))

    def _decode(self) -> tuple[dict[str, Record], Exception | None]:
        """Every sound record, and what was wrong with the file if anything."""
        try:
            content = self._path.read_bytes()
            return {record.id: record for record in _DECODER.decode_lines(content)}, None
        except FileNotFoundError, NotADirectoryError:
            return {}, None
        except OSError as error:
            return {}, error
        except ValueError, RecursionError:
            pass
        records, fault = {}, None
        for line in filter(bytes.strip, content.splitlines()):
            try:
                record = decode_versioned(line, Record)
                records[record.id] = record
            except InputError as error:
                fault = error
        return records, fault

    def _rewrite(self, records: list[Record]) -> None:
        self._disk.replace(self._path, msgspec.json.Encoder().encode_lines(records))
        self._stored, self._read_at = {record.id: record for record in records}, self._stamp()
