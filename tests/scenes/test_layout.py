"""Every screen, at the extremes of window and text size, in every theme."""

import pytest

from tests.support.audit import VIEWS, faults
from tests.support.tour import tour


@pytest.mark.parametrize(("size", "theme", "text_percent"), VIEWS, ids=str)
def test_nothing_is_cut_off_overlapping_or_faint(launch, size, theme, text_percent):
    game = launch(size=size, theme=theme, text_percent=text_percent)
    assert [f"{stop}: {fault}" for stop in tour(game) for fault in faults(game)] == []
