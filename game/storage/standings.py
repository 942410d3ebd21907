"""What the records add up to: bests, streaks and progress."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from game.engine.directions import Level, PathRule
from game.engine.modes import MODES
from game.storage.records import Record

TABLE_SIZE = 10


def played_as(records: Iterable[Record], mode: str, path: PathRule, level: Level) -> list[Record]:
    return [r for r in records if r.mode == mode and r.path == path and r.level == level]


def best_first(records: Iterable[Record]) -> list[Record]:
    """The ranked, unassisted records that scored, by score and then time. Ties keep their order."""
    standing = (r for r in records if r.ranked and r.score and not r.assisted)
    return sorted(standing, key=lambda r: (-r.score, r.seconds))


def top_ten(
    records: Iterable[Record], mode: str, path: PathRule, level: Level, rules: int | None = None
) -> list[Record]:
    """Among games played under one version of the mode's rules: by default, the newest."""
    rules = rules or MODES[mode].version
    return best_first(r for r in played_as(records, mode, path, level) if r.rules == rules)[:TABLE_SIZE]


def place_of(record: Record, records: Iterable[Record]) -> int | None:
    """Its place in its own top ten, from 1."""
    ids = [other.id for other in top_ten(records, record.mode, record.path, record.level, record.rules)]
    return ids.index(record.id) + 1 if record.id in ids else None


def solved_days(records: Iterable[Record]) -> dict[date, Record]:
    """The first win of each daily puzzle."""
    solved: dict[date, Record] = {}
    for record in records:
        if record.daily and record.won:
            solved.setdefault(record.daily, record)
    return solved


def days_in_time(records: Iterable[Record]) -> set[date]:
    """The days whose puzzle was won on that day, or on the next, as it may be begun before midnight."""
    return {r.daily for r in records if r.daily and r.won and (r.finished.date() - r.daily).days in (0, 1)}


def streak(records: Iterable[Record], today: date) -> int:
    """Days in a row on which the daily puzzle was solved in time. Today is not missed until it is over."""
    kept = days_in_time(records)
    day = today if today in kept else today - timedelta(days=1)
    length = 0
    while day - timedelta(days=length) in kept:
        length += 1
    return length


def wins_by_pack(records: Iterable[Record]) -> dict[str, Counter[Level]]:
    wins: dict[str, Counter[Level]] = {}
    for record in records:
        if record.won and record.pack:
            wins.setdefault(record.pack, Counter())[record.level] += 1
    return wins
