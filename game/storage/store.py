"""Everything that the game keeps in one data folder."""

from copy import replace
from pathlib import Path

import platformdirs
from msgspec.structs import asdict

from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.progress import ProgressFile, ProgressKeeper
from game.storage.records import Records
from game.storage.saves import Saves
from game.storage.settings import MIGRATIONS, Settings
from game.storage.user_lists import UserLists
from game.text.translation import N_


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("word-search-studio", appauthor=False)


class Store:
    def __init__(self, folder: Path) -> None:
        self.disk = Disk(folder)
        self.saves = Saves(self.disk)
        self.records = Records(self.disk)
        self.progress: ProgressKeeper = ProgressFile(self.disk, self.records)
        self.lists = UserLists(self.disk)
        self._settings = Document(self.disk, "settings.json", Settings, N_("Your settings"), MIGRATIONS)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change(self, settings: Settings) -> None:
        """Stores the fields that differ from `self.settings`, and leaves the file's other fields alone."""
        before = asdict(self.settings)
        if changes := {name: value for name, value in asdict(settings).items() if value != before[name]}:
            self._settings.update(lambda stored: replace(stored, **changes))
