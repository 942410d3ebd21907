import pytest

from tests.support.audit import VIEWS, faults
from tests.support.studio_tour import edit, studio_tour


@pytest.mark.parametrize(("size", "theme", "text_percent"), VIEWS, ids=str)
def test_nothing_is_cut_off_overlapping_or_faint(launch, desk, size, theme, text_percent):
    game = launch(size=size, theme=theme, text_percent=text_percent)
    assert [f"{stop}: {fault}" for stop in studio_tour(game, desk) for fault in faults(game)] == []


@pytest.mark.parametrize("text_percent", [100, 200])
def test_long_titles_words_and_clues_fit(launch, text_percent):
    title = "Year 5 spellings for the second half of the autumn term, with clues"
    words = f"# {title}\nWord,Clue\nantidisestablishmentarianism,{'a very long clue ' * 9}\ncat,"
    game, mouse = edit(launch, words, size=(800, 600), text_percent=text_percent)
    for keys in ([], ["word 0"], ["Done", "Options"], ["Back"]):
        mouse.choose(*keys)
        assert faults(game) == []


@pytest.mark.parametrize("keys", [[], ["Options"], ["Print"], ["Back"]], ids=str)
def test_nothing_is_drawn_after_an_idle_minute(launch, keys):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose(*keys)
    game.wait(61)
    game.finish_jobs()
    game.shell.update(16)
    assert not game.shell.needs_drawing
    assert not game.shell.jobs.busy
