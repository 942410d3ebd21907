"""The `records` command."""

import sys
from contextlib import closing
from pathlib import Path

import msgspec

from game.commands import BAD_INPUT, SUCCESS
from game.session.games import Games
from game.storage.records import Record
from game.storage.store import Store, data_folder
from game.text.translation import _, pgettext
from game.text.wording import clock_text


def run(format: str, data_dir: Path | None) -> int:
    store = Store(data_folder(data_dir))
    with closing(store.disk):
        Games(store).unfinished()
        records = store.records.all()
    for notice in store.disk.notices:
        print(notice, file=sys.stderr)
    if not store.records.readable:
        return BAD_INPUT
    if format == "json":
        print(msgspec.json.format(msgspec.json.encode(list(map(msgspec.structs.asdict, records)))).decode())
    elif records:
        print(_("Local records, oldest first"))
        print("\n".join(map(_line, records)))
    else:
        print(_("No finished games yet."))
    return SUCCESS


def _line(record: Record) -> str:
    flags = {
        pgettext("record", "won"): record.won,
        pgettext("record", "assisted"): record.assisted,
        pgettext("record", "daily"): record.daily,
    }
    notes = [record.initials, *(name for name, is_set in flags.items() if is_set)]
    return (
        f"{record.finished.astimezone():%Y-%m-%d %H:%M}  {record.mode:<8} {record.path:<6} {record.level:<13}"
        f"{record.score:>6} {clock_text(record.seconds):>8}  {', '.join(filter(None, notes))}"
    ).rstrip()
