import json

import pytest


def test_it_lists_every_level_with_its_mode_and_stars(cli, tmp_path):
    levels = json.loads(cli("journey", "--format", "json", "--data-dir", str(tmp_path)).out)
    assert (
        len(levels) == 120 and {"id": "meadow-1", "mode": "relaxed", "stars": 0}.items() <= levels[0].items()
    )
    assert cli("journey", "--data-dir", str(tmp_path)).out.splitlines()[18].split()[:3] == [
        "reef-7",
        "relaxed",
        "0",
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_make_and_play_give_the_same_board(cli, windows, language):
    made = json.loads(cli("make", "--journey", "reef-7", "--language", language, "--format", "json").out)
    assert cli("play", "--journey", "reef-7", "--language", language).status == 0
    assert made["spec"]["language"] == language and tuple(made["grid"]) == windows[0].start.puzzle.grid


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("make --journey reef-4", "reef-4 is a cascade level"),
        ("make --journey meadow-11", "is a versus level"),
        ("make --journey reef-12", "is a boss level"),
        ("make --journey reef-13", "there is no level"),
        ("make --journey reef-7 --seed 1", "--seed cannot be used with --journey"),
        ("play --journey reef-7 --language tr", "no words in the language tr"),
        ("play --journey reef-7 --mode hunt", "--journey cannot be used"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(cli, windows, arguments, cause):
    result = cli(*arguments.split())
    assert (result.status, result.out, windows) == (2, "", []) and cause in result.err
