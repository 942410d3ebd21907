"""Option rows whose value is typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.scenes.studio.phrases import editable, legible
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry, number_entry
from game.text.translation import _
from game.text.wording import number_text
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Option, Stepper

_LONGEST_SHOWN = 22


class TextField(NamedTuple):
    id: str
    name: str
    value: str
    accept: Callable[[str], object]
    limit: int = 60
    note: str = ""
    check: Callable[[str], object] = str

    def ask(self, shell: Shell) -> None:
        # What came from a file may be longer than anyone would type, and must still be open to change.
        limit, value = max(self.limit, len(self.value)), editable(self.value)
        shell.scenes.push(
            TextEntry(
                shell, self.name, self.accept, value=value, limit=limit, note=self.note, check=self.check
            )
        )

    def row(self, shell: Shell) -> Widget:
        return Option(
            self.id, self.name, legible(self.value, _LONGEST_SHOWN) or _("None"), lambda: self.ask(shell)
        )


def ask_number(
    shell: Shell, name: str, value: int | None, most: int, accept: Callable[[int], object]
) -> None:
    note, refusal = (
        text.format(most=number_text(most))
        for text in (_("From 1 to {most}"), _("Choose a number from 1 to {most}"))
    )
    shell.scenes.push(number_entry(shell, name, value, range(1, most + 1), accept, note, refusal))


def number_row(
    shell: Shell,
    id: str,
    name: str,
    value: int | None,
    shown: str,
    usual: Sequence[int],
    on_change: Callable[[int | None], object],
) -> Widget:
    """Steps round None and the usual values, which rise to the largest allowed. Any other can be typed."""

    def step(sign: int) -> None:
        if sign > 0:
            on_change(next((number for number in usual if number > (value or 0)), None))
        else:
            on_change(next((number for number in reversed(usual) if value is None or number < value), None))

    return Stepper(id, name, shown, step, lambda: ask_number(shell, name, value, usual[-1], on_change))
