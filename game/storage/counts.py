"""A kiosk's daily totals. Nothing in them tells one visitor from another."""

from copy import replace
from datetime import date

from msgspec import Struct

from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.records import Count
from game.text.translation import N_


class Totals(Struct, frozen=True):
    visits: Count = 0
    games: Count = 0
    finishes: Count = 0

    def __add__(self, other: Totals) -> Totals:
        return Totals(self.visits + other.visits, self.games + other.games, self.finishes + other.finishes)


class _Days(Struct, frozen=True):
    days: dict[date, Totals] = {}


class Counts:
    def __init__(self, disk: Disk) -> None:
        self._file = Document(disk, "counts.json", _Days, N_("The kiosk's counts"))

    @property
    def days(self) -> dict[date, Totals]:
        """By local date. A day on which nothing happened is left out."""
        return self._file.value.days

    def add(self, more: Totals) -> None:
        day = date.today()
        self._file.update(lambda old: replace(old, days=old.days | {day: old.days.get(day, Totals()) + more}))

    def as_csv(self) -> bytes:
        rows = (f"{day},{n.visits},{n.games},{n.finishes}\r\n" for day, n in sorted(self.days.items()))
        return f"date,visits,games,finishes\r\n{''.join(rows)}".encode()
