"""Every screen, at the extremes of window and text size, in every theme."""

import pytest

from tests.support.audit import faults
from tests.support.tour import tour

VIEWS = [
    ((800, 600), "dark", 100),
    ((1280, 800), "light", 100),
    ((1080, 1920), "contrast", 100),
    ((600, 800), "dark", 150),
    ((800, 600), "contrast", 200),
    ((1920, 1080), "dark", 200),
    ((1080, 1920), "light", 200),
]


@pytest.mark.parametrize(("size", "theme", "text_percent"), VIEWS, ids=str)
def test_nothing_is_cut_off_overlapping_or_faint(launch, size, theme, text_percent):
    game = launch(size=size, theme=theme, text_percent=text_percent)
    assert [f"{stop}: {fault}" for stop in tour(game) for fault in faults(game)] == []
