"""Writes a command's results to standard output, and its messages to standard error."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.commands import PROGRAM
from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress

# A job quicker than this shows no progress, and a longer one redraws it no more often.
_PROGRESS_SECONDS = 0.25
_NO_BREAK_SPACES = "\u00a0\u202f"  # French and Russian put them in sentences and numbers


def tell(message: str) -> None:
    """Prints one line on standard error. It may quote a user's file, so control characters are escaped."""
    if not message.isprintable():
        message = "".join(
            char if char.isprintable() or char in _NO_BREAK_SPACES else ascii(char)[1:-1] for char in message
        )
    if sys.stderr:
        sys.stderr.write(f"{PROGRAM}: {message}\n")


def emit(content: bytes) -> None:
    if not sys.stdout:
        raise InputError("there is no standard output to write to")
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        abandon_output()
        raise InputError("cannot write to standard output: {reason}", reason=error.strerror) from None


def abandon_output() -> None:
    """Points standard output at the null device, so that Python's flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress(label: str) -> Iterator[OnProgress]:
    """Yields a callback that shows a long job's progress on standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield ignore_progress
        return
    drawn_at, line = time.monotonic(), ""

    def on_progress(done: float) -> None:
        nonlocal drawn_at, line
        if time.monotonic() - drawn_at >= _PROGRESS_SECONDS:
            drawn_at, line = time.monotonic(), f"{label}… {f'{done:.0%}' if done else '':<4}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield on_progress
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
