"""What the player has collected: stars, pictures and feats. It can always be rebuilt from the records."""

from collections.abc import Callable, Iterable, Mapping
from copy import replace
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.records import Count, Record, Records
from game.text.translation import N_


class Progress(Struct, frozen=True, kw_only=True):
    """Adding the same record twice has no effect, so a game recorded again after a crash counts once."""

    # The most stars on each level that has been tried.
    stars: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}
    pictures: tuple[str, ...] = ()
    # The best value so far of each feat: see `game.session.awards`.
    feats: dict[str, Count] = {}
    # When the player started over. Earlier records no longer count.
    since: Annotated[datetime, Meta(tz=True)] | None = None
    # False in a new or damaged file, to which the records have yet to be added.
    has_records: bool = False

    def with_pictures(self, pictures: Iterable[str]) -> Progress:
        return replace(self, pictures=tuple(dict.fromkeys((*self.pictures, *pictures))))

    def with_feats(self, feats: Mapping[str, int]) -> Progress:
        return replace(self, feats=_greatest(self.feats, feats))

    def with_record(self, record: Record) -> Progress:
        if self.since and record.finished < self.since:
            return self
        stars = _greatest(self.stars, {record.journey: record.stars}) if record.journey else self.stars
        return replace(self, stars=stars).with_pictures(record.pictures).with_feats(record.feats)


def _greatest(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    return {**old, **{name: max(value, old.get(name, 0)) for name, value in new.items()}}


class ProgressKeeper:
    """Holds progress in memory only, as a kiosk does for one visit."""

    def __init__(self) -> None:
        self._progress = Progress(has_records=True)

    @property
    def value(self) -> Progress:
        return self._progress

    def update(self, change: Callable[[Progress], Progress]) -> None:
        self._progress = change(self._progress)

    def start_over(self) -> None:
        self.update(lambda _: Progress(since=datetime.now(UTC).replace(microsecond=0), has_records=True))


class ProgressFile(ProgressKeeper):
    def __init__(self, disk: Disk, records: Records) -> None:
        self._document, self._records = (
            Document(disk, "progress.json", Progress, N_("Your progress")),
            records,
        )

    @property
    def value(self) -> Progress:
        if not self._document.value.has_records and (records := self._records.all()):
            self._document.update(lambda progress: _with_records(progress, records))
        return self._document.value

    def update(self, change: Callable[[Progress], Progress]) -> None:
        if change(self.value) != self.value:
            self._document.update(change)


def _with_records(progress: Progress, records: list[Record]) -> Progress:
    for record in records:
        if record.journey or record.pictures or record.feats:
            progress = progress.with_record(record)
    return replace(progress, has_records=True)
