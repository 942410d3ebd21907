from itertools import product

import pytest

from game.content.rewards import rewards
from game.ui.palette import PALETTES, contrast, with_tile_set
from game.ui.widgets.buttons import lit
from tests.support.audit import faults
from tests.support.games import pack_start


def test_contrast_matches_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(("name", "least"), [("dark", 4.5), ("light", 4.5), ("contrast", 7)])
def test_all_text_is_readable_on_all_that_it_lies_on(name, least):
    theme = PALETTES[name]
    surfaces = [theme.face, theme.panel, theme.tile, theme.button, lit(theme.button, theme.text, 2)]
    brights = [
        lit(fill, theme.ink, level)
        for fill in (theme.accent, theme.alarm, *theme.capsules)
        for level in (0, 2)
    ]
    pairs = [
        *product((theme.text, theme.muted, theme.highlight, theme.danger), surfaces),
        *product([theme.ink], brights),
    ]
    assert [pair for pair in pairs if contrast(*pair) < least] == []
    assert min(contrast(theme.strong(fill), theme.tile) for fill in brights) >= 3


@pytest.mark.parametrize("name", PALETTES)
@pytest.mark.parametrize("tile_set", [each.id for each in rewards().tile_sets])
def test_letters_are_readable_in_every_tile_set(name, tile_set):
    theme = with_tile_set(PALETTES[name], tile_set)
    assert contrast(theme.text, theme.board or theme.panel) >= 7
    assert min(contrast(theme.ink, ribbon) for ribbon in theme.capsules) >= 4.5


def test_cells_are_large_enough_to_touch(launch):
    assert launch(start=pack_start()).scene.board.lattice.pitch >= 44


def test_the_layout_audit_notices_a_spoilt_screen(launch):
    game = launch()
    page = game.scene.page
    page.find("settings").rect = page.find("records").rect
    page.find("quit").rect.size = (20, 20)
    assert {"'Records' overlaps 'Settings'", "quit is too small to touch"} <= set(faults(game))
