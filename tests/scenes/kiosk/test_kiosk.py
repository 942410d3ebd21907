import json
from copy import replace
from datetime import UTC, datetime, timedelta
from itertools import islice

import pygame
import pytest

from game.content import catalog
from game.session.games import Games
from game.storage.store import Store
from tests.support.audit import VIEWS, faults
from tests.support.games import pack_start
from tests.support.kiosk import PIN, VENUE, earn_score, kiosk_tour, visit
from tests.support.records import record


@pytest.mark.parametrize(("size", "text_percent"), [(size, percent) for size, _, percent in VIEWS], ids=str)
def test_nothing_is_cut_off_overlapping_or_faint(kiosk, tmp_path, size, text_percent):
    pygame.image.save(pygame.Surface((300, 80), depth=8), tmp_path / "logo.png")
    colours = '[colours]\nbackground = "#FFF6E5"\ntext = "#3A2410"\naccent = "#7FD8C8"'
    branding = 'title = "The Harbour Museum Word Hunt for All"\nlogo = "logo.png"'
    game = kiosk(f"{VENUE}{branding}\n{colours}", size=size)
    found = []
    for stop in kiosk_tour(game):
        # Between visitors the text is back at its usual size.
        game.shell.change(
            replace(game.shell.settings, text_percent=100 if game.showing == "Attract" else text_percent)
        )
        found += [f"{stop}: {fault}" for fault in faults(game)]
    assert (game.shell.style.window, found) == (size, [])


def test_a_visit_from_the_attract_screen_to_a_solved_board(kiosk, device):
    game = kiosk()
    hand = visit(game, device)
    hand.choose("Play")
    assert (game.state.puzzle.rows, game.state.puzzle.cols) == (12, 12)
    hand.solve()
    game.await_results()
    hand.choose("Menu", "I'm done")
    assert game.showing == "Attract"


@pytest.mark.parametrize(("config", "mode"), [("", "cascade"), ('modes = ["relaxed"]', "relaxed")])
def test_the_attract_screen_plays_real_games_and_records_none(kiosk, config, mode):
    game = kiosk(config, size=(800, 480))
    showcase, store = game.scene.showcase, game.shell.store
    game.wait(12)
    state = showcase.game.state
    assert (state.start.mode, state.misses) == (mode, 0) and state.words_found >= 3
    game.wait(35)
    game.finish_jobs()
    assert showcase.games_played > 1
    assert (store.records.all(), store.saves.all(), store.counts.days) == ([], [], {})


def test_a_visitor_cannot_quit_or_reach_files(kiosk, tmp_path):
    game = kiosk(windowed=False)
    keys = visit(game, "keyboard")
    (tmp_path / "words.txt").write_text("cat\ndog")
    pygame.scrap.put_text("cat, dog")
    game.send(pygame.QUIT)
    game.send(pygame.DROPFILE, file=str(tmp_path / "words.txt"))
    keys.press("v", pygame.KMOD_CTRL)
    keys.press("f11")
    game.finish_jobs()
    assert (game.shell.running, game.shell.fullscreen, game.showing) == (True, True, "KioskMenu")
    assert not {"Quit", "Studio"} & {widget.label for widget in game.scene.page.root.walk()}
    assert not pygame.mouse.get_visible()


def test_a_visitor_cannot_read_the_clipboard_into_a_text_field(kiosk):
    game = kiosk()
    pygame.scrap.put_text("1234")
    visit(game).choose("Operator")
    game.hand("keyboard").press("v", pygame.KMOD_CTRL)
    assert (game.scene.value, game.find("Paste")) == ("", None)


def test_idling_brings_a_warning_that_any_touch_dismisses(kiosk):
    game = kiosk()
    touch = visit(game)
    touch.choose("Play")
    game.wait(89)
    assert game.showing == "PlayScene"
    game.wait(20)
    assert game.showing == "IdleWarning"
    touch.tap((5, 5))
    game.wait(60)
    assert (game.showing, game.state.misses) == ("PlayScene", 0)


def test_a_reset_leaves_nothing_of_the_visitor_but_a_score(kiosk, tmp_path):
    game = kiosk()
    touch, fresh = visit(game), game.shell.settings
    earn_score(game, touch, "ZOE")
    touch.choose("daily")
    touch.solve()
    game.await_results()
    touch.choose("Menu", "Settings")
    touch.set("Text size", "150%")
    touch.choose("Back", "Play", "Hint")
    game.wait(111)
    assert (game.showing, game.shell.settings, game.shell.style.text_scale) == ("Attract", fresh, 1)
    assert "1. ZOE" in game.text
    game.shell.store.disk.close()
    files = {path.name: path.read_text() for path in (tmp_path / "data").rglob("*.json*")}
    assert (
        sorted(files) == ["counts.json", "records.jsonl"]
        and json.loads(files["records.jsonl"])["initials"] == "ZOE"
    )


def test_it_never_touches_the_owners_own_games_or_records(kiosk, tmp_path):
    own = Store(tmp_path / "data")
    Games(own).begin(pack_start())
    own.records.add(record("mine"))
    visit(kiosk()).choose("I'm done")
    assert (len(Games(own).unfinished()), len(own.records.all())) == (1, 1)


def test_the_pin_lets_an_operator_delete_a_score_and_leave(kiosk):
    game = kiosk()
    touch = visit(game)
    earn_score(game, touch, "BOB")
    (score,) = game.shell.store.records.all()
    touch.choose("Operator", *PIN, "Done", "delete-a-score", score.id, "Delete")
    assert game.shell.store.records.all() == [] and "There are no scores" in game.text
    touch.choose("back", "Leave the kiosk")
    assert not game.shell.running


def test_three_wrong_pins_lock_it_for_a_minute(kiosk):
    game = kiosk()
    touch = visit(game)
    touch.choose("Operator", *["0", "Done"] * 3)
    assert "Too many tries" in game.text
    touch.choose(*PIN, "Done")
    assert "Too many tries" in game.text and PIN not in game.text
    game.wait(60)
    touch.choose(*PIN, "Done")
    assert game.showing == "Operator"


def test_todays_table_is_open_to_a_score_below_the_all_time_ten(kiosk):
    game = kiosk()
    for n in range(12):
        yesterday = datetime.now(UTC) - timedelta(days=1)
        game.shell.store.records.add(
            record(f"{n}", mode="cascade", level="easy", score=9000 + n, finished=yesterday)
        )
    touch = visit(game)
    earn_score(game, touch, "NEW")
    touch.choose("I'm done")
    assert "1. NEW" in game.text and len(game.shell.store.records.all()) == 11


def test_it_crosses_midnight_to_the_next_daily_puzzle(kiosk, monkeypatch):
    game = kiosk()
    touch = visit(game)
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    monkeypatch.setattr(catalog, "datetime", type("Clock", (), {"now": lambda zone: tomorrow}))
    touch.choose("daily")
    assert game.state.start.daily == tomorrow.date()


def test_a_kiosk_for_arcade_alone_offers_no_other_mode(kiosk):
    game = kiosk('modes = ["arcade"]')
    touch = visit(game)
    assert "Daily" not in game.text
    touch.choose("Play")
    assert game.state.start.mode == "arcade"


def test_the_file_narrows_packs_and_modes_and_sets_timeouts(kiosk):
    game = kiosk(
        'packs = ["Ocean"]\nmodes = ["relaxed"]\nvolume=5\nboard_size=9\n[timeouts]\nidle=10\nwarning=5'
    )
    touch = visit(game)
    assert "Arcade" not in game.text and game.shell.sounds.volume == 5
    for way_in in ("Play", "daily"):
        touch.choose(way_in)
        assert (game.state.start.pack, game.state.start.mode, game.state.puzzle.rows) == (
            "ocean",
            "relaxed",
            9,
        )
        touch.choose("Pause", "Menu")
    game.wait(15.1)
    assert game.showing == "Attract"


@pytest.mark.parametrize("accent", ["#C8102E", "#000000", "#777777", "#0080FF"])
def test_an_accent_of_any_darkness_is_taken_and_can_be_read(kiosk, accent):
    game = kiosk(f'[colours]\nbackground = "#FFFFFF"\ntext = "#111111"\naccent = "{accent}"')
    assert [f"{stop}: {fault}" for stop in islice(kiosk_tour(game), 3) for fault in faults(game)] == []


def test_a_visitor_can_type_nothing_in_the_lab(kiosk):
    game = kiosk()
    keys = visit(game, "keyboard")
    keys.choose("Lab", "explore", "word")
    assert "Type any word" not in game.text
    keys.choose("Back", "Set up")
    grid = game.scene.board.grid
    game.send(pygame.TEXTINPUT, text="hate")
    game.hand("touch").tap(game.scene.board.rect.center)
    assert game.scene.board.grid == grid and "letter" not in game.text
