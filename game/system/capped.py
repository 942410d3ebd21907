"""Runs a function in a child process, under limits on memory and time."""

import multiprocessing
import os
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import cast

import psutil

_POLL_SECONDS = 0.004


def run_capped[T](work: Callable[[bytes], T], data: bytes, most_bytes: int, most_seconds: float) -> T | None:
    """Returns `work(data)`, or None if it passes a limit, raises or crashes.

    The child is watched from outside, because only Linux enforces a limit that a process sets on itself.
    """
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_answer, args=(work, data, sender), daemon=True)
    with sender:
        child.start()
    deadline = time.monotonic() + most_seconds
    try:
        with receiver, suppress(EOFError, OSError, psutil.Error):
            watched = psutil.Process(child.pid)
            while watched.memory_info().rss < most_bytes and time.monotonic() < deadline:
                if receiver.poll(_POLL_SECONDS):
                    return cast(T, receiver.recv())
        return None
    finally:
        child.kill()
        child.join()


def _answer(work: Callable[[bytes], object], data: bytes, sender: Connection) -> None:
    # A native library prints its own report when it crashes.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sender.send(work(data))
    # Stay until killed, so that the parent never measures a process that has gone.
    if parent := multiprocessing.parent_process():
        parent.join()
