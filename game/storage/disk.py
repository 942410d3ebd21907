"""Reading and writing in the data folder. A failure never stops play: it is reported, and tried again."""

import errno
import os
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.limits import InputError
from game.storage.durable import WORKER, commit, commit_others_drafts, replace_now, write_draft
from game.system.versioned import NewerFormat
from game.text.translation import _, explain

RETRY_MS = 2_000
type Action = Callable[[], object]


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Messages that the player has not seen yet.
        self.notices: list[str] = []
        self._reported: set[Path] = set()
        # Content that has not reached its file yet, oldest first. None is a file that is to be deleted.
        self._pending: dict[Path, bytes | None] = {}
        self._running: dict[Path, tuple[Future[object], Action]] = {}
        self._failed: dict[Hashable, tuple[OSError, Action]] = {}
        # Why a sync, rename or delete failed. It stays while the retry runs, so the banner does not flicker.
        self._late_errors: dict[Path, OSError] = {}
        self._since_retry = 0.0
        # Another Disk in this process may still be writing to the same folder.
        WORKER.wait()

    @property
    def trouble(self) -> str:
        """Why something is waiting to be written, or empty if nothing is."""
        errors = [*(failure[0] for failure in self._failed.values()), *self._late_errors.values()]
        return _reason(errors[0]) if errors else ""

    def attempt(self, key: Hashable, action: Action) -> bool:
        """Runs `action`. After an OSError it is retried until it works or its key is attempted again."""
        try:
            action()
        except OSError as error:
            self._failed[key] = error, action
            return False
        self._failed.pop(key, None)
        return True

    def update(self, ms: float) -> None:
        """Call once a frame."""
        self._collect()
        self._since_retry += ms
        if self._since_retry >= RETRY_MS:
            self._since_retry = 0
            self._retry()

    def close(self) -> None:
        """Tries once more whatever failed, and waits until the rest is on the disk. It can still be used."""
        self._wait()
        self._retry()
        self._wait()

    def write(self, path: Path, content: bytes) -> bool:
        """Replaces a JSON file. Returns whether the content would now survive the process being killed."""
        return self._change(path, content)

    def remove(self, path: Path) -> None:
        """Deletes a file, after everything that was written before it is on the disk."""
        self._change(path, None)

    def rename(self, path: Path, new_path: Path) -> None:
        """Raises OSError, also if the file's latest content could not be written."""
        self._wait()
        if path in self._pending:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        path.rename(new_path)

    def read(self, path: Path) -> bytes | None:
        """The file's latest content, or None if there is no such file. Raises OSError."""
        self._collect()
        if path not in self._pending:
            self._list(path.parent)
        return self._content(path)

    def read_each[T](self, folder: Path, what: str, decode: Callable[[Path, bytes], T]) -> list[T]:
        """Decodes a folder's JSON files, latest first. One that `decode` refuses is kept aside."""
        self._collect()
        paths = [path for path in reversed(self._pending) if path.parent == folder]
        try:
            stored = [path for path in self._list(folder) if path.suffix == ".json" and path not in paths]
            paths += sorted(stored, key=lambda path: (-_modified(path), path))
        except OSError as error:
            self.report_unreadable(folder, what, error)
        values = []
        for path in paths:
            try:
                if (content := self._content(path)) is not None:
                    values.append(decode(path, content))
            except InputError as error:
                with suppress(OSError):
                    self.keep_aside(path, what, error)
            except OSError as error:
                self.report_unreadable(path, what, error)
        return values

    def keep_aside(self, path: Path, what: str, error: Exception, copy: bool = False) -> None:
        """Moves or copies a damaged file to kept/, and adds a notice. Raises OSError if it cannot."""
        kept = self.folder / "kept" / f"{path.stem}-{os.urandom(4).hex()}{path.suffix}"
        if isinstance(error, NewerFormat):
            notice = _("{what}: made by a newer version. The file is kept, unchanged, as {path}")
        else:
            notice = _("{what}: damaged ({cause}). The file is kept, unchanged, as {path}")
        describe = partial(notice.format, what=what, cause=explain(error))
        try:
            kept.parent.mkdir(exist_ok=True)
            if copy:
                replace_now(kept, path.read_bytes())
            else:
                self.rename(path, kept)
        except OSError:
            self._report_once(path, describe(path=path))
            raise
        self.notices.append(describe(path=kept))

    def report_unreadable(self, path: Path, what: str, error: OSError) -> None:
        notice = _("{what}: could not be read ({cause}). {path} is left as it is, and will be tried again.")
        self._report_once(path, notice.format(what=what, cause=_reason(error), path=path))

    def _report_once(self, path: Path, notice: str) -> None:
        if path not in self._reported:
            self._reported.add(path)
            self.notices.append(notice)

    def _change(self, path: Path, content: bytes | None) -> bool:
        def start() -> None:
            task = partial(_delete, path) if content is None else partial(commit, write_draft(path, content))
            self._running[path] = WORKER.submit(task), start

        self._running.pop(path, None)
        self._pending.pop(path, None)
        self._pending[path] = content
        return self.attempt(path, start)

    def _retry(self) -> None:
        for key in list(self._failed):
            # One retry may have replaced another.
            if key in self._failed:
                self.attempt(key, self._failed[key][1])

    def _wait(self) -> None:
        WORKER.wait()
        self._collect()

    def _collect(self) -> None:
        for path, (task, start) in list(self._running.items()):
            if task.done():
                del self._running[path]
                try:
                    task.result()
                except OSError as error:
                    self._failed[path], self._late_errors[path] = (error, start), error
                else:
                    self._late_errors.pop(path, None)
                    self._pending.pop(path, None)

    def _list(self, folder: Path) -> list[Path]:
        try:
            paths = list(folder.iterdir())
            return list(folder.iterdir()) if commit_others_drafts(paths, self._running) else paths
        except FileNotFoundError, NotADirectoryError:
            return []

    def _content(self, path: Path) -> bytes | None:
        try:
            return self._pending[path] if path in self._pending else path.read_bytes()
        except FileNotFoundError, NotADirectoryError:
            return None


def new_json_path(folder: Path) -> Path:
    """A random name, so that running copies never choose the same one."""
    return folder / f"{os.urandom(6).hex()}.json"


def _delete(path: Path) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        path.unlink()


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _reason(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return _("the disk is full")
    return error.strerror or str(error)
