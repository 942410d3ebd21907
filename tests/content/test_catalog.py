import zlib
from datetime import date, timedelta

import pytest

from game.content.catalog import (
    daily_pack,
    daily_seed,
    daily_spec,
    dictionary_start,
    find_pack,
    pack_spec,
    with_run_pack,
)
from game.content.packs import daily_rotation, pack_names
from game.engine.checking import check_puzzle
from game.engine.generation import build
from game.engine.puzzle import Spec
from tests.support.word_rules import LANGUAGES


@pytest.mark.parametrize(
    ("day", "pack", "at_a_venue"),
    [
        (date(2026, 1, 1), "circus", "farm"),
        (date(2026, 12, 25), "winter", "ocean"),
        (date(2030, 2, 3), "rocks-and-gems", "farm"),
    ],
)
def test_a_date_keeps_the_pack_that_version_1_1_gave_it(day, pack, at_a_venue):
    assert (daily_pack(day), daily_pack(day, ("ocean", "farm", "birds"))) == (pack, at_a_venue)


def test_twenty_years_of_dates_keep_the_packs_and_seeds_of_version_1_1():
    days = [date(2020, 1, 1) + timedelta(n) for n in range(7305)]
    assert zlib.crc32(" ".join(f"{daily_pack(day)}:{daily_seed(day)}" for day in days).encode()) == 2716906064


def test_the_rules_do_not_change_a_days_words_or_seed():
    line, snake = (
        daily_spec(date(2027, 3, 10), "easy", "line"),
        daily_spec(date(2027, 3, 10), "hard", "snake"),
    )
    assert (line.seed, line.entries) == (20270310, snake.entries) == (snake.seed, line.entries)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rotation_names_each_of_its_languages_packs_once_at_most(language):
    names = daily_rotation(language)
    assert len(set(names)) == len(names) > 0
    assert set(names) <= set(pack_names(language))


def test_a_language_with_no_packs_gets_english_ones_screened_in_both():
    spec = daily_spec(date(2026, 1, 1), "hard", "line", language="nl")
    assert (spec.title, spec.language) == ("Circus", "nl")


def test_english_words_never_take_turkish_capitals():
    assert "İ" not in "".join(build(pack_spec("animals", 1, "hard", "line", "tr")).grid)
    hunt = dictionary_start("hunt", Spec(rows=8, language="tr")).puzzle
    check_puzzle(hunt)
    assert "İ" not in "".join(hunt.grid)


def test_a_run_uses_every_pack_before_any_comes_again():
    packs = {with_run_pack(Spec(), index, seed=15).entries for index in range(len(pack_names()))}
    assert len(packs) == len(pack_names())


def test_a_run_visits_every_world_before_any_comes_again():
    packs = [find_pack(with_run_pack(Spec(), index, seed=15).title) for index in range(20)]
    assert len({pack.world for pack in packs[:10]}) == len({pack.world for pack in packs[10:]}) == 10
