"""Everything that the game keeps in one data folder."""

from copy import replace
from pathlib import Path

import platformdirs

from game.storage.disk import Disk
from game.storage.records import Records
from game.storage.saves import Saves
from game.storage.settings import load_settings, save_settings
from game.storage.user_lists import UserLists


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("word-search-studio", appauthor=False)


class Store:
    def __init__(self, folder: Path) -> None:
        self.disk = Disk(folder)
        self.saves = Saves(self.disk)
        self.records = Records(self.disk)
        self.lists = UserLists(self.disk)
        self.settings = load_settings(self.disk)

    def change(self, **choices: object) -> None:
        changed = replace(self.settings, **choices)
        if changed != self.settings:
            self.settings = changed
            save_settings(self.disk, changed)
