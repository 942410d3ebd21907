import json

import pytest

GRID = "c a t\no x e\nw l s\n"


def test_the_finds_are_shown_on_the_grid(cli):
    result = cli("solve", "-", "Cat", "--level", "intermediate", "set", stdin=GRID)
    assert (result.status, result.err) == (0, "")
    assert result.out == "C A T\n. . E\n. . S\n\nCat: row 1, column 1, right\nset: row 3, column 3, up\n"


def test_a_snake_is_given_step_by_step(cli):
    assert (
        "owls: row 2, column 1, down, right, right"
        in cli("solve", "-", "owls", "--path", "snake", stdin=GRID).out
    )


def test_a_missing_word_is_named_and_the_result_is_still_written(cli, tmp_path):
    (tmp_path / "words.txt").write_text("cat, cow")
    result = cli("solve", "-", "--words", "words.txt", "--level", "easy", "--format", "json", stdin=GRID)
    assert (result.status, '"cow" was not found' in result.err) == (1, True)
    assert json.loads(result.out) == {
        "grid": ["CAT", "OXE", "WLS"],
        "found": [{"word": "cat", "letters": "CAT", "cells": [[0, 0], [0, 1], [0, 2]]}],
        "missing": [{"word": "cow", "reason": "it runs down, which needs a harder level"}],
    }


@pytest.mark.parametrize("format", ["text", "csv", "json"])
@pytest.mark.parametrize("shape", [(), ("--shape", "heart"), ("--shape", "ring")])
def test_what_make_writes_can_be_solved(cli, format, shape):
    make = ("make", "otter", "niño", "--seed", "2", *shape, "--format")
    puzzle = json.loads(cli(*make, "json").out)
    solved = json.loads(
        cli("solve", "-", "otter", "niño", "--format", "json", stdin=cli(*make, format).out).out
    )
    assert solved["found"] == puzzle["targets"]


def test_a_code_brings_its_own_words_and_path_rule(cli):
    result = cli("solve", "-", stdin=cli("make", "--path", "snake", "--seed", "1", "--code").out)
    assert result.status == 0
    assert "." not in result.out.partition("\n\n")[0]


@pytest.mark.parametrize(
    ("arguments", "grid", "cause"),
    [
        (["-"], GRID, "no words to look for"),
        (["-", "cat"], "CAT\nOX", "standard input: the rows differ"),
        (["-", "--words", "-"], GRID, "only one file"),
        (["absent.txt", "cat"], "", "cannot read"),
        ([], "", "GRID_FILE"),
    ],
)
def test_bad_input_is_refused_by_cause(cli, arguments, grid, cause):
    result = cli("solve", *arguments, stdin=grid)
    assert (result.status, result.out, cause in result.err) == (2, "", True)


@pytest.mark.parametrize("options", [["--message", "hi"], ["--key"], ["--key", "--format", "csv"]], ids=str)
def test_what_make_writes_is_solved_for_its_own_words(cli, options):
    result = cli("solve", "-", stdin=cli("make", "cat", "dog", *options).out)
    assert result.status == 0
    assert [line.split(":")[0] for line in result.out.splitlines()[-3:]] == ["", "cat", "dog"]
