"""How long work reports progress and lets itself be cancelled."""

from collections.abc import Callable

# Called every few milliseconds with the fraction done (0 if unknown). It cancels the work by raising.
OnProgress = Callable[[float], None]


def ignore_progress(done: float) -> None:
    """The default `on_progress`, which does nothing."""
