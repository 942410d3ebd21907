"""The system calls that make a write survive a power cut, and the one thread that waits for them.

New content goes to a draft beside its file. The draft is synced and renamed over the file, and the folder is
synced. Syncing can take many frames, so only writing the draft happens on the caller's thread.
"""

import errno
import itertools
import os
import time
from collections.abc import Callable, Container
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

_DRAFT_SUFFIX = ".draft"
# A draft that is still incomplete after this long is not being written by another copy.
_ABANDONED_SECONDS = 3600


class Worker:
    """Runs syncs, renames and deletes in order. Windows cannot rename or delete a file during its sync."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "disk")
        self._latest: Future[object] | None = None

    def submit(self, task: Callable[[], object]) -> Future[object]:
        self._latest = self._pool.submit(task)
        return self._latest

    def wait(self) -> None:
        if self._latest:
            self._latest.exception()


WORKER = Worker()
_DRAFT_NUMBERS = itertools.count()


def write_draft(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    # The names of one file's drafts sort in the order in which they were written.
    tag = f"{time.time_ns()}-{next(_DRAFT_NUMBERS):09}-{os.getpid()}"
    draft = path.with_name(f"{path.name}.{tag}{_DRAFT_SUFFIX}")
    try:
        draft.write_bytes(content)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    return draft


def commit(draft: Path) -> None:
    """Puts a draft in its file's place, or deletes the draft and raises OSError."""
    try:
        _install(draft)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def replace_now(path: Path, content: bytes) -> None:
    """Returns once the content is on the disk."""
    WORKER.wait()
    commit(write_draft(path, content))


def append_lines(path: Path, lines: bytes) -> None:
    """Appends all of `lines` or none, starting on a new line. The sync follows on the worker."""
    with path.open("a+b", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        content = lines if file.read(1) in (b"", b"\n") else b"\n" + lines
        if file.write(content) < len(content):
            file.truncate(size)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    WORKER.submit(partial(_sync_content, path))
    WORKER.submit(partial(_sync_folder, path.parent))


def commit_others_drafts(paths: list[Path], own: Container[Path]) -> bool:
    """Commits the drafts of a killed or busy copy, skipping the `own` files. Returns whether any exist."""
    drafts = sorted(path for path in paths if path.suffix == _DRAFT_SUFFIX and _target(path) not in own)
    if drafts:
        WORKER.wait()
    for draft in drafts:
        with suppress(OSError):
            if _is_json(draft.read_bytes()):
                _install(draft)
            elif time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
    return bool(drafts)


def _target(draft: Path) -> Path:
    return draft.with_suffix("").with_suffix("")


def _is_json(content: bytes) -> bool:
    try:
        msgspec.json.decode(content)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return False
    return True


def _install(draft: Path) -> None:
    # Another running copy may have committed it first.
    with suppress(FileNotFoundError):
        _sync_content(draft)
        draft.replace(_target(draft))
        _sync_folder(draft.parent)


def _sync_content(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
