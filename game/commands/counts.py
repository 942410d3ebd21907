"""The `counts` command, which prints a kiosk's daily totals as CSV."""

from pathlib import Path

from game.commands import BAD_INPUT, SUCCESS
from game.commands.console import emit, tell
from game.storage.counts import Counts
from game.storage.disk import Disk
from game.storage.kiosk import kiosk_folder
from game.storage.store import data_folder


def run(data_dir: Path | None) -> int:
    disk = Disk(kiosk_folder(data_folder(data_dir)))
    counts = Counts(disk)
    for notice in disk.notices:
        tell(notice)
    if disk.notices:
        return BAD_INPUT
    emit(counts.as_csv())
    return SUCCESS
