"""Every screen, at the extremes of window and text size, in every theme and language."""

import pytest

from game.text.languages import languages
from tests.support.audit import VIEWS, faults
from tests.support.lab_tour import lab_tour
from tests.support.tour import journey_tour, modes_tour, tour
from tests.support.tours import every_tour

TOURS = pytest.mark.parametrize("walk", [tour, modes_tour, journey_tour, lab_tour])


def assert_no_faults(game, stops):
    found = [f"{stop}: {fault}" for stop in stops for fault in faults(game)]
    assert not found, "\n".join(found)


@TOURS
@pytest.mark.parametrize(("size", "theme", "text_percent"), VIEWS, ids=str)
def test_nothing_is_cut_off_overlapping_or_faint(launch, walk, size, theme, text_percent):
    game = launch(size=size, theme=theme, text_percent=text_percent, reduced_motion=True)
    assert_no_faults(game, walk(game))


@TOURS
@pytest.mark.parametrize("size", [(800, 600), (600, 960)], ids=str)
@pytest.mark.parametrize("language", languages()[1:])
def test_no_text_is_cut_off_in_any_language(launch, walk, size, language):
    game = launch(size=size, language=language, reduced_motion=True)
    assert_no_faults(game, walk(game))


@pytest.mark.parametrize("language", languages()[1:])
def test_no_text_is_cut_off_in_the_studio_or_on_a_kiosk(tmp_path, language):
    for name, game, stops in every_tour(tmp_path, (800, 600), language=language, reduced_motion=True):
        if name in ("studio", "kiosk"):
            assert_no_faults(game, stops)
