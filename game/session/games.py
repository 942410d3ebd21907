"""Begins, lists and resumes the games of one data folder."""

from copy import replace

from game.engine.modes import with_newest_rules
from game.engine.state import Start
from game.session.session import Session
from game.storage.saves import Saved
from game.storage.store import Store
from game.system.jobs import Jobs


class Games:
    def __init__(self, store: Store, packs: tuple[str, ...] = (), jobs: Jobs | None = None) -> None:
        """`packs` narrows the packs that a run draws its boards from."""
        self._store, self._packs, self._jobs = store, packs, jobs

    def unfinished(self) -> list[Saved]:
        """Latest first. A game that was stopped between its last move and its record is recorded now."""
        games = self._store.saves.all()
        for saved in games:
            if saved.state.outcome:
                self.resume(saved)
        return [saved for saved in games if not saved.state.outcome]

    def resume(self, saved: Saved) -> Session:
        return self._open(saved)

    def begin(self, start: Start) -> Session:
        """Starts a game, or resumes a save with the same start, so that restarting cannot erase misses."""
        start = with_newest_rules(start)
        for saved in self.unfinished():
            if replace(saved.save.start, rules=start.rules, any_pack=start.any_pack) == start:
                return self.resume(saved)
        return self._open(start)

    def _open(self, game: Start | Saved) -> Session:
        return Session(self._store, game, self._packs, self._jobs)
