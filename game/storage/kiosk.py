"""A kiosk's store, which deletes each visitor's games, settings and progress."""

from datetime import date
from pathlib import Path
from typing import override

from game.engine.modes import MODES
from game.storage.counts import Counts
from game.storage.kiosk_config import KioskConfig
from game.storage.progress import ProgressKeeper
from game.storage.records import Record
from game.storage.settings import Settings
from game.storage.standings import top_ten
from game.storage.store import Store


def kiosk_folder(data_folder: Path) -> Path:
    """The kiosk's subfolder, kept apart because a kiosk routinely deletes games and records."""
    return data_folder / "kiosk"


def scored_on(day: date, records: list[Record]) -> list[Record]:
    return [record for record in records if record.finished.astimezone().date() == day]


class KioskStore(Store):
    """Settings and progress that last for one visit, and records that are thinned to the tables of scores."""

    # One visit's records, which its results screens compare against.
    _RECENT = 30

    def __init__(self, folder: Path, config: KioskConfig) -> None:
        super().__init__(folder)
        self.counts = Counts(self.disk)
        self.progress = ProgressKeeper()
        self._visitor_settings = self._default_settings = Settings(
            volume=config.volume,
            fullscreen=True,
            show_clock=config.show_clock,
            language=next(iter(config.languages), None),
            mode=config.modes[0],
            level=config.level,
        )

    @property
    @override
    def settings(self) -> Settings:
        return self._visitor_settings

    @override
    def change(self, settings: Settings) -> None:
        self._visitor_settings = settings

    def tidy(self) -> None:
        """Keeps only the newest save, the last 30 records and the top scores.

        A busy kiosk may never be idle long enough to reset.
        """
        self._thin(games=1, recent=self._RECENT)

    def forget_visitor(self) -> None:
        self._visitor_settings, self.progress = self._default_settings, ProgressKeeper()
        self._thin(games=0, recent=0)

    def _thin(self, games: int, recent: int) -> None:
        def worth_keeping(records: list[Record]) -> list[Record]:
            tables = {(r.mode, r.path, r.level, r.rules) for r in records if MODES[r.mode].is_run}
            periods = records, scored_on(date.today(), records)
            placed = {r.id for among in periods for table in tables for r in top_ten(among, *table)}
            return [r for age, r in enumerate(records, -len(records)) if r.id in placed or age >= -recent]

        for saved in [saved for saved in self.saves.all() if not saved.state.outcome][games:]:
            self.saves.remove(saved.path)
        self.records.keep_only(worth_keeping)
