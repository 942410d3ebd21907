"""How long work reports progress and lets itself be cancelled."""

from collections.abc import Callable

# Called every few milliseconds with the fraction done (0 if unknown). It cancels the work by raising.
Pulse = Callable[[float], None]


def no_pulse(done: float) -> None:
    """The pulse of work that nobody watches."""
