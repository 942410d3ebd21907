import shlex
from datetime import date
from pathlib import Path

import pytest

from game.content import catalog
from game.readers.puzzle_file import decode_puzzle


@pytest.mark.parametrize(
    "options", ["--seed 3", "--daily 2030-02-03 --path snake --level easy", "--words - --seed 3 --size 8x9"]
)
def test_play_and_make_give_the_same_board(cli, windows, options):
    made = cli("make", *options.split(), "--format", "json", stdin="otter, newt").out
    assert cli("play", *options.split(), stdin="otter, newt").status == 0
    assert windows[0].start.puzzle == decode_puzzle(made.encode())


def test_the_start_says_where_the_words_came_from(cli, windows):
    cli("play", "--pack", "Animals", "--mode", "relaxed")
    cli("play", "--daily", "2030-02-03")
    cli("play", "-", "--mode", "versus", stdin="otter, newt")
    assert [(w.start.mode, w.start.pack, w.start.daily, w.start.players) for w in windows] == [
        ("relaxed", "animals", None, 1),
        ("classic", catalog.daily_pack(date(2030, 2, 3)), date(2030, 2, 3), 1),
        ("versus", "", None, 1),
    ]


def test_a_file_and_a_code_open_the_same_board_even_if_mail_broke_the_code(cli, windows):
    code = cli("make", "--output", "a.json", "--code").out.strip()
    for source in ("a.json", code, f"{code[:70]}\n> {code[70:]}"):
        cli("play", source)
    assert [window.start.puzzle.grid for window in windows] == [
        decode_puzzle(Path("a.json").read_bytes()).grid
    ] * 3


@pytest.mark.parametrize("mode", ["arcade", "hunt"])
def test_modes_that_bring_their_own_words(cli, windows, mode):
    assert cli("play", "--mode", mode, "--seed", "5", "--level", "easy").status == 0
    assert (windows[0].start.mode, windows[0].start.seed, windows[0].start.level) == (mode, 5, "easy")


def test_the_game_opens_without_an_unplaced_word_which_is_named(cli, windows):
    result = cli("play", "-", stdin="newt\nr2d2")
    assert (result.status, "r2d2" in result.err, len(windows)) == (1, True, 1)


@pytest.mark.parametrize(
    ("command", "stdin", "cause"),
    [
        ("--size 41", "", "40×40"),
        ("- --seed 1", "abcdefghij" * 5, "40×40"),
        ("-", "猫犬", "Chinese or Japanese"),
        ("-", "r2d2", "none of the listed words can be placed"),
        ("- --mode hunt", "newt", "--mode hunt"),
        ("--words - --mode arcade", "newt", "--words cannot be used with --mode arcade"),
        ("WSS1-AAAA", "", "damaged"),
        ("absent.json", "", "cannot read"),
        ("otter newt", "", "unrecognized arguments: newt"),
    ],
)
def test_no_window_opens_on_bad_input(cli, windows, command, stdin, cause):
    result = cli("play", *shlex.split(command), stdin=stdin)
    assert (result.status, windows) == (2, [])
    assert cause in result.err


def test_options_cannot_change_a_finished_board(cli, windows):
    result = cli("play", cli("make", "--code").out, "--level", "easy")
    assert (result.status, "--level cannot be used" in result.err) == (2, True)


def test_a_sheet_is_played_on_its_own_grid(cli, windows):
    cli("make", "cat", "dog", "--key", "--output", "sheet.txt")
    cli("make", "cat", "dog", "--output", "sheet.json")
    assert [cli("play", name).status for name in ("sheet.txt", "sheet.json")] == [0, 0]
    sheet, file = (window.start.puzzle for window in windows)
    assert (sheet.grid, sheet.targets) == (file.grid, file.targets)


def test_a_grid_without_words_is_refused(cli, windows):
    result = cli("play", "-", stdin="C A T\nD O G\nH E N")
    assert (result.status, windows) == (2, []) and "add --words" in result.err
