"""What a venue chooses and gets: its own lists, its menu, reach, and counts."""

from datetime import date

import pytest

from game.commands.window import kiosk_shell
from game.engine.directions import step_between
from tests.support.kiosk import EXAMPLE, PIN, VENUE, press_reach, visit
from tests.support.tour import find, finish

TALL = 540, 960


def controls(game):
    return [widget for widget in game.scene.page.root.walk() if widget.focusable]


def test_the_example_shows_each_words_fact_when_it_is_found(launch, tmp_path, device):
    shell = kiosk_shell(tmp_path / "data", EXAMPLE / "kiosk.toml")
    game = launch(shell=shell)
    hand = visit(game, device)
    assert game.scene.announcement.startswith("Harbour Museum")
    hand.choose("play")
    assert game.shell.backdrop.world == "city"
    for target in game.state.unfound[:-1]:
        fact = shell.venue_lists[0].exhibits[target.letters].fact
        assert fact not in game.text
        hand.trace(target.cells)
        assert fact in game.text


def test_each_list_in_the_visitors_language_is_on_the_menu(kiosk):
    game = kiosk(VENUE)
    touch = visit(game)
    assert [each.pack.title for each in game.shell.venue_lists] == ["In the Harbour", "On the Shore"]
    touch.choose("On the Shore")
    assert game.state.puzzle.spec.title == "On the Shore"


@pytest.mark.parametrize(
    ("config", "entries"),
    [
        ("", "journey cascade free-play together daily lab scores settings"),
        ("menu = []", ""),
        ('menu = ["lab", "journey"]', "journey lab"),
        ('menu = ["modes"]', "cascade together"),
        ('modes = ["classic"]', "free-play daily lab scores settings"),
        ('preset = "children"', "journey settings"),
    ],
)
def test_the_file_chooses_the_menus_entries_and_each_opens(kiosk, config, entries):
    game = kiosk(f'languages = ["en"]\n{config}', size=(800, 480))
    touch = visit(game)
    assert [each.id for each in controls(game)] == ["operator", "play", *entries.split(), "done"]
    for entry in entries.split():
        touch.choose(entry)
        assert game.showing != "KioskMenu"
        touch.choose(*["back"] if game.find("back") else ["pause", "menu"])


def test_play_starts_the_first_mode_listed(kiosk):
    game = kiosk('modes = ["arcade", "classic"]')
    visit(game).choose("play")
    assert game.state.start.mode == "arcade"


def test_the_childrens_preset_has_small_forward_boards_and_no_lives(kiosk):
    game = kiosk('preset = "children"')
    visit(game).choose("play")
    puzzle = game.state.puzzle
    assert (game.state.start.mode, puzzle.rows, puzzle.cols) == ("relaxed", 7, 7)
    assert {step_between(*target.cells[:2]) for target in puzzle.targets} <= {(0, 1), (1, 0)}
    assert "".join(puzzle.shown_grid).islower()


def test_the_journeys_stars_last_for_one_visit(kiosk, tmp_path):
    game = kiosk()
    touch = visit(game)
    touch.choose("journey", "play")
    game.wait(2)
    finish(game, touch)
    touch.choose("map", "back")
    assert game.shell.store.progress.value.stars["meadow-1"] > 0
    touch.choose("done", "touch-to-play")
    progress = game.shell.store.progress.value
    assert (progress.stars, progress.pictures) == ({}, ())
    assert not list(tmp_path.rglob("progress.json"))


def test_a_visitor_sees_no_seed_and_can_end_the_visit_from_pause(kiosk, device):
    game = kiosk()
    hand = visit(game, device)
    hand.choose("free-play", "options")
    assert not game.find("seed")
    hand.choose("start")
    seed = game.state.puzzle.spec.seed
    hand.pause()
    assert str(seed) not in game.text.replace(",", "") and "seed" not in game.text.lower()
    hand.choose("done")
    assert (game.showing, game.shell.games.unfinished()) == ("Attract", [])


def test_the_reach_button_lowers_every_control_until_the_visit_ends(kiosk):
    game = kiosk(size=TALL)
    touch, top = visit(game), TALL[1] * 0.35
    assert min(each.rect.top for each in controls(game)) < top
    press_reach(game, touch)
    for ids in ([], ["settings"], ["back", "journey"], ["back", "play"], ["pause"], ["resume"]):
        touch.choose(*ids)
        shown = filter(None, map(game.scene.page.visible_part, controls(game)))
        assert all(top < part.top and part.bottom <= game.shell.reach.button.rect.top for part in shown)
    find(game, touch, 1)
    assert (game.state.words_found, game.state.misses) == (1, 0)
    touch.choose("pause", "done")
    assert not game.shell.style.lowered


def test_the_reach_button_wakes_a_tall_kiosk_and_a_wide_one_has_none(kiosk):
    game = kiosk(size=TALL)
    press_reach(game, game.hand("touch"))
    assert (game.showing, game.shell.style.lowered) == ("KioskMenu", True)
    game.resize((800, 480))
    assert (game.shell.reach.button, game.shell.style.lowered) == (None, False)


def test_visits_games_and_finishes_are_counted_shown_and_saved(kiosk, tmp_path):
    game = kiosk('preset = "children"')
    touch = visit(game)
    touch.choose("play")
    finish(game, touch)
    touch.choose("menu", "play", "pause", "menu", "continue", "pause", "done")
    touch.choose("touch-to-play", "done", "touch-to-play", "operator", *PIN, "done")
    assert "visits 3, games 2, finishes 1" in game.text
    touch.choose("save-csv")
    saved = (tmp_path / "data" / "kiosk" / "counts.csv").read_text()
    assert saved.splitlines() == ["date,visits,games,finishes", f"{date.today()},3,2,1"]
