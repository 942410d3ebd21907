"""Runs long work on a thread, with progress and cancelling."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.engine.limits import InputError
from game.engine.progress import OnProgress


class _Cancelled(Exception):
    pass


class Job[T]:
    def __init__(
        self,
        work: Callable[[OnProgress], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None,
        may_run: threading.Event,
        explain: Callable[[Exception], str],
    ) -> None:
        self._may_run, self._explain = may_run, explain
        self.progress = 0.0
        self.cancelled = False
        self._done, self._refused = done, refused
        self._results: list[T] = []
        self._error: Exception | None = None
        self.thread = threading.Thread(target=self._run, args=(work,), name="job", daemon=True)

    def cancel(self) -> None:
        """Stops the work at its next `on_progress`. Neither `done` nor `refused` is called."""
        self.cancelled = True

    def deliver(self) -> None:
        if self.cancelled:
            return
        if self._error is None:
            self._done(self._results[0])
        elif isinstance(self._error, InputError) and self._refused:
            self._refused(self._explain(self._error))
        else:
            raise self._error

    def _on_progress(self, done: float) -> None:
        self._may_run.wait()
        if self.cancelled:
            raise _Cancelled
        self.progress = done

    def _run(self, work: Callable[[OnProgress], T]) -> None:
        try:
            self._on_progress(0)
            self._results.append(work(self._on_progress))
        except Exception as error:
            self._error = error


class Jobs:
    def __init__(self, explain: Callable[[Exception], str] = str) -> None:
        """`explain` gives the message for a refused job's InputError."""
        self._explain = explain
        self._running: list[Job[Any]] = []
        self._may_run = threading.Event()
        self._may_run.set()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Pauses jobs at their next on_progress, so that a frame does not share the interpreter with them."""
        self._may_run.clear()
        try:
            yield
        finally:
            self._may_run.set()

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start[T](
        self,
        work: Callable[[OnProgress], T],
        done: Callable[[T], object] = lambda result: None,
        refused: Callable[[str], object] | None = None,
    ) -> Job[T]:
        """`done`, or `refused` with an InputError's message, is called later on the main thread."""
        job = Job(work, done, refused, self._may_run, self._explain)
        self._running.append(job)
        job.thread.start()
        return job

    def deliver(self) -> bool:
        """Calls back for each job that has ended. Returns whether any had."""
        ended = [job for job in self._running if not job.thread.is_alive()]
        for job in ended:
            self._running.remove(job)
            job.deliver()
        return bool(ended)

    def wait(self) -> None:
        while self._running:
            self._running[0].thread.join()
            self.deliver()

    def cancel_all(self) -> None:
        for job in self._running:
            job.cancel()
