"""Results go to standard output; everything else that a command has to say goes to standard error."""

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


def tell(message: str) -> None:
    """One line on standard error. It may quote anyone's file, so control characters are spelt out."""
    line = "".join([char if char.isprintable() else ascii(char)[1:-1] for char in message])
    if sys.stderr:
        print(f"{PROGRAM}: {line}", file=sys.stderr)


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
        raise InputError(f"cannot write to standard output: {error.strerror}") from None


def abandon_output() -> None:
    """Python flushes standard output once more as it exits, which would only fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress(label: str) -> Iterator[OnProgress]:
    """A on_progress that shows how far a long job has got, if someone is watching at a terminal."""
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
