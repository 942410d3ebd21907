"""All of the walks through the game's screens, for the tools that photograph and time them."""

from functools import partial

import pytest

from tests.support.driver import Game
from tests.support.kiosk import VENUE, kiosk_tour, start_kiosk
from tests.support.lab_tour import lab_tour
from tests.support.studio_tour import Desk, studio_tour
from tests.support.tour import journey_tour, modes_tour, tour


def every_tour(scratch, size, **settings):
    """Yields a name, a fresh game, and the stops of a walk through it that has yet to begin."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        studio = partial(studio_tour, desk=Desk(monkeypatch, scratch / "home"))
        walks = {"game": tour, "modes": modes_tour, "journey": journey_tour}
        walks |= {"lab": lab_tour, "studio": studio, "kiosk": kiosk_tour}
        venue = f"{VENUE}languages = ['{settings.get('language') or 'en'}']\n"
        for name, walk in walks.items():
            launch = partial(Game, scratch / name, size, **settings)
            game = start_kiosk(launch, scratch, venue) if name == "kiosk" else launch()
            game.wait(1)
            yield name, game, walk(game)
            game.close()
