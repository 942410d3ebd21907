"""Careful writing in the data folder: atomic, never fatal, and never over a file that was not understood."""

import os
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.engine.limits import InputError
from game.system.versioned import NewerFormat

T = TypeVar("T")
# It changes whenever a file does.
Stamp = tuple[int, int, int]


def stamp_of(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # What the player has yet to be told.
        self.notices: list[str] = []
        # Why the latest write failed; empty while progress is being saved.
        self.trouble = ""
        self._untouchable: set[Path] = set()
        self._unsynced: queue.SimpleQueue[Path | None] = queue.SimpleQueue()
        self._syncer: threading.Thread | None = None

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Runs writes so that a full or read-only disk becomes a notice, and play goes on."""
        try:
            yield
        except OSError as error:
            self.trouble = error.strerror or str(error)
        else:
            self.trouble = ""

    def write(self, path: Path, content: bytes) -> bool:
        """Whether it was written. Once this returns, the content outlives the process; the sync follows."""
        with self.attempt():
            self.replace(path, content)
        return not self.trouble

    def replace(self, path: Path, content: bytes) -> None:
        self._require_ours(path)
        draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content)
            if os.name == "nt":
                self.close()  # Windows will not replace a file that an earlier sync still holds open.
            draft.replace(path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise
        self._sync_later(path)

    def append_line(self, path: Path, line: bytes) -> None:
        self._require_ours(path)
        with path.open("ab", buffering=0) as file:
            size = file.tell()
            if file.write(line + b"\n") <= len(line):
                file.truncate(size)
                raise OSError("No space left on device")
        self._sync_later(path)

    def read_each(self, paths: Iterable[Path], what: str, read: Callable[[Path, Stamp], T]) -> list[T]:
        """The latest to be changed comes first. A file that cannot be read is kept aside."""
        dated = []
        for path in paths:
            try:
                stamp = stamp_of(path)
                dated.append((-stamp[0], path.name, read(path, stamp)))
            except FileNotFoundError:
                continue  # Another running copy has just removed it.
            except (InputError, OSError) as error:
                self.keep_aside(path, what, error)
        return [content for _, _, content in sorted(dated)]

    def keep_aside(self, path: Path, what: str, error: Exception) -> None:
        """Moves a file that cannot be used out of harm's way, and tells the player."""
        if path in self._untouchable:
            return
        kept = self.folder / "kept" / f"{path.stem}-{os.urandom(4).hex()}{path.suffix}"
        try:
            kept.parent.mkdir(exist_ok=True)
            path.rename(kept)
        except OSError:
            self._untouchable.add(path)
            kept = path
        why = error if isinstance(error, NewerFormat) else f"it is damaged ({error})"
        self.notices.append(f"{what} could not be opened: {why}. The file is kept, unchanged, as {kept}")

    def close(self) -> None:
        if self._syncer:
            self._unsynced.put(None)
            self._syncer.join()
            self._syncer = None

    def _require_ours(self, path: Path) -> None:
        if path in self._untouchable:
            raise OSError(f"{path.name} is in the way")
        path.parent.mkdir(parents=True, exist_ok=True)

    def _sync_later(self, path: Path) -> None:
        if self._syncer is None:
            self._syncer = threading.Thread(target=self._sync, name="disk sync", daemon=True)
            self._syncer.start()
        self._unsynced.put(path)

    def _sync(self) -> None:
        while path := self._unsynced.get():
            # The file may be gone by now, as a finished game's is.
            with suppress(OSError), path.open("r+b") as file:
                os.fsync(file.fileno())
