from datetime import timedelta

import pygame

from game.content.catalog import today
from game.scenes.common.daily_result import result_text
from game.text.dates import date_text
from game.text.wording import clock_text
from tests.support.games import wrong_pair
from tests.support.records import record


def open_daily(game):
    game.shell.scenes.reset(game.shell.navigator.daily())
    game.frame()


def rules_of(game):
    start = game.state.start
    return start.mode, start.level, start.puzzle.spec.path


def test_the_featured_board_ignores_the_choices_made_for_free_play(launch):
    game = launch(mode="relaxed", level="easy", path="snake")
    open_daily(game)
    game.hand("mouse").choose("play")
    assert (rules_of(game), game.state.start.daily) == (("classic", "intermediate", "line"), today())


def test_other_rules_are_remembered_apart_and_a_past_day_can_be_played(launch, device):
    game, last_month = launch(), today().replace(day=1) - timedelta(10)
    hand = game.hand(device)
    open_daily(game)
    hand.choose("earlier-month", last_month.isoformat(), "other-rules")
    hand.set("Mode", "Relaxed")
    hand.set("Level", "Easy")
    hand.choose("play")
    assert (rules_of(game), game.state.start.daily) == (("relaxed", "easy", "line"), last_month)
    settings = launch().shell.settings
    assert (settings.daily.level, settings.level, settings.mode) == ("easy", "intermediate", "classic")


def test_a_win_shows_the_streak_and_copies_how_the_game_went(launch):
    game = launch()
    yesterday = today() - timedelta(1)
    game.shell.store.records.add(record("before", daily=yesterday))
    mouse = game.hand("mouse")
    open_daily(game)
    mouse.choose("play")
    game.wait(11)
    mouse.trace(game.state.unfound[0].cells)
    mouse.trace(wrong_pair(game.state.puzzle))
    mouse.choose("hint")
    mouse.solve()
    seconds = game.state.at / 1000
    game.await_results()
    game.wait(2)
    mouse.choose("copy-result")
    assert pygame.scrap.get_text().splitlines() == [
        f"Word Search Studio daily, {date_text(today())}",
        "🟢❌💡" + "⚡" * 11,
        f"Solved in {clock_text(seconds)}, assisted",
        "🔥 2-day streak",
    ]


def test_an_old_record_under_other_rules_still_gives_a_result(launch):
    lines = result_text(launch().shell, record("old", daily=today(), words=3)).splitlines()
    assert lines[1:] == ["Classic · Hard", "🟢🟢🟢", "Solved in 1:00"]
