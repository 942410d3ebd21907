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
from game.storage.disk import Disk
from game.storage.durable import append_lines, replace_now
from game.system.versioned import Migration, decode_versioned, newest_format
from game.text.translation import _

Count = Annotated[int, Meta(ge=0, le=10**9)]
_LOCK_SECONDS = 5
_MIGRATIONS: tuple[Migration, ...] = ()
FORMAT = newest_format(_MIGRATIONS)
# A file's time, size and inode, which show whether it has changed.
type _Stamp = tuple[int, int, int]


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)]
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
    # How a daily puzzle went: see `game.engine.timeline`.
    timeline: str = ""
    # The name of the computer's player, if it took part.
    rival: str = ""
    # What it adds to the player's progress: a Journey level's stars, the album's pictures, and feats.
    journey: str = ""
    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    pictures: tuple[str, ...] = ()
    feats: dict[str, Count] = {}

    def __post_init__(self) -> None:
        mode_named(self.mode)


_DECODER, _ENCODER = msgspec.json.Decoder(Record), msgspec.json.Encoder()


class Records:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "records.jsonl"
        self._stored: dict[str, Record] = {}
        self._unwritten: dict[str, Record] = {}
        self._read_at: _Stamp | None = None
        # Whether the latest call of `all` could read the file.
        self.readable = True

    def all(self) -> list[Record]:
        """Oldest first, with whatever another running copy has added."""
        try:
            if self._stamp() != self._read_at:
                self._read()
            self.readable = True
        except OSError as error:
            self.readable = False
            self._disk.report_unreadable(self._path, _("Your records"), error)
        return list((self._stored | self._unwritten if self._unwritten else self._stored).values())

    def prepare(self) -> None:
        """Loads the locking library, which takes longer than a frame, before a finished game needs it."""
        import filelock  # noqa: F401

    def add(self, record: Record) -> bool:
        """Returns whether it was written. If not, it is listed all the same, and tried again."""
        self.all()
        self._unwritten[record.id] = record
        return self._disk.attempt(self._path, self._append)

    def keep_only(self, choose: Callable[[list[Record]], list[Record]]) -> None:
        """Deletes the rest. This is for the kiosk: a player's own records are never thinned."""

        def thin() -> None:
            with self._lock():
                self._rewrite(choose(list((self._decode()[0] | self._unwritten).values())))
            self._unwritten.clear()

        records = self.all()
        if choose(records) != records:
            self._disk.attempt(choose, thin)

    def _append(self) -> None:
        with self._lock():
            was_current = self._stamp() == self._read_at
            append_lines(self._path, _ENCODER.encode_lines(self._unwritten.values()))
            self._stored |= self._unwritten
            self._unwritten.clear()
            if was_current:
                self._read_at = self._stamp()

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS)

    def _stamp(self) -> _Stamp | None:
        try:
            status = self._path.stat()
        except FileNotFoundError, NotADirectoryError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def _read(self) -> None:
        stamp = self._stamp()
        self._stored, fault = self._decode()
        self._read_at = stamp
        if fault:
            # If this fails, the file stays as it is and its sound lines stay in use.
            with suppress(OSError):
                self._remove_bad_lines()

    def _remove_bad_lines(self) -> None:
        with ExitStack() as held:
            # A read-only folder gives no lock, and the player must still be told.
            with suppress(OSError):
                held.enter_context(self._lock())
            # Read again: the fault may only have been another copy's half-written line.
            self._stored, fault = self._decode()
            if fault:
                self._disk.keep_aside(self._path, _("Part of your records"), fault, copy=True)
                self._rewrite(list(self._stored.values()))

    def _decode(self) -> tuple[dict[str, Record], InputError | None]:
        """Every sound record, and what is wrong with the last bad line, if any. Raises OSError."""
        try:
            content = self._path.read_bytes()
            return {record.id: record for record in _DECODER.decode_lines(content)}, None
        except FileNotFoundError, NotADirectoryError:
            return {}, None
        except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
            pass
        records, fault = {}, None
        for line in filter(bytes.strip, content.splitlines()):
            try:
                record = decode_versioned(line, Record, _MIGRATIONS)
                records[record.id] = record
            except InputError as error:
                fault = error
        return records, fault

    def _rewrite(self, records: list[Record]) -> None:
        replace_now(self._path, _ENCODER.encode_lines(records))
        self._stored, self._read_at = {record.id: record for record in records}, self._stamp()
