"""Games that add themselves to a kiosk's daily counts."""

from typing import override

from game.engine.state import Start
from game.session.games import Games
from game.session.session import Session
from game.storage.counts import Totals
from game.storage.kiosk import KioskStore
from game.storage.saves import Saved
from game.system.jobs import Jobs


class CountedGames(Games):
    def __init__(self, store: KioskStore, packs: tuple[str, ...], jobs: Jobs) -> None:
        super().__init__(store, packs, jobs)
        self._counts = store.counts
        self._playing: Session | None = None

    def count_finish(self) -> None:
        """Counts the open game once if it has ended, unless it was lost. Call it every frame."""
        if self._playing and (outcome := self._playing.state.outcome):
            self._playing = None
            if outcome != "lost":
                self._counts.add(Totals(finishes=1))

    @override
    def _open(self, game: Start | Saved) -> Session:
        self.count_finish()
        session = super()._open(game)
        if isinstance(game, Start):
            self._counts.add(Totals(games=1))
        if not session.state.outcome:
            self._playing = session
        return session
