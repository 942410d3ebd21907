"""Everything that the game keeps in one data folder."""

from pathlib import Path

import platformdirs
from msgspec.structs import replace

from game.engine.state import Start
from game.storage.disk import Disk
from game.storage.own_packs import OwnPacks
from game.storage.records import Records
from game.storage.saves import Saved, Saves
from game.storage.session import Session
from game.storage.settings import load_settings, save_settings


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("word-search-studio", appauthor=False)


class Store:
    def __init__(self, folder: Path) -> None:
        self.disk = Disk(folder)
        self.saves = Saves(self.disk)
        self.records = Records(self.disk)
        self.lists = OwnPacks(self.disk)
        self.settings = load_settings(self.disk)

    def change(self, **choices: object) -> None:
        changed = replace(self.settings, **choices)
        if changed != self.settings:
            self.settings = changed
            save_settings(self.disk, changed)

    def unfinished(self) -> list[Saved]:
        """Latest first. A game that was stopped between its last move and its record is recorded now."""
        games = self.saves.all()
        for saved in games:
            if saved.state.outcome:
                self.resume(saved)
        return [saved for saved in games if not saved.state.outcome]

    def resume(self, saved: Saved, packs: tuple[str, ...] = ()) -> Session | None:
        """None if the save turns out to be damaged; the notice says so."""
        return Session(self.saves, self.records, saved, packs) if self.saves.verify(saved) else None

    def begin(self, start: Start, packs: tuple[str, ...] = ()) -> Session:
        """A new game, unless this very one is unfinished: its hints, misses and time are not shed."""
        same = next((saved for saved in self.unfinished() if saved.save.start == start), None)
        return (same and self.resume(same, packs)) or Session(self.saves, self.records, start, packs)
