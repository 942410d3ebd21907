"""What a player means, through real events."""

from copy import replace

import pygame
import pytest

from game.engine.directions import line_between
from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.state import Start
from game.input.selection import selection_for
from game.storage.store import Store
from tests.support.games import ENDS, WRONG, small_start


@pytest.fixture(params=["mouse", "touch"])
def pointer(request, launch):
    return launch(start=small_start()).hand(request.param)


@pytest.fixture(params=["keyboard", "pad"])
def keys(request, launch):
    return launch(start=small_start()).hand(request.param)


def outcome(hand):
    return list(hand.game.state.finds), hand.game.state.lives


def selected(hand):
    return hand.game.state.puzzle.read(hand.game.scene.game.selection.cells)


def tap(hand, *cells):
    for cell in cells:
        hand.tap(hand.centre(cell))


def press(hand, *names):
    for name in names:
        hand.press(name)


def snake_start(mode="classic"):
    sale = Target("sale", "SALE", ((0, 0), (0, 1), (1, 1), (1, 2)))
    other = Target("tux", "TUX", ((3, 0), (3, 1), (3, 2)))
    spec = Spec(kind="imported", path="snake")
    return Start(mode, Puzzle(grid=("SAQZ", "QLEZ", "ELQZ", "TUXZ"), targets=(sale, other), spec=spec))


def test_a_word_tapped_letter_by_letter_is_found_by_its_last_tap(pointer):
    tap(pointer, *line_between(*ENDS["RAINBOW"]))
    assert (outcome(pointer), selected(pointer)) == ((["RAINBOW"], 3), "")


def test_a_word_that_begins_another_waits_for_one_more_tap(pointer):
    tap(pointer, *line_between(*ENDS["RAIN"]))
    assert (outcome(pointer), selected(pointer)) == (([], 3), "RAIN")
    tap(pointer, (1, 4))
    assert outcome(pointer) == (["RAIN"], 3)


def test_runs_of_taps_that_stop_short_cost_nothing(pointer):
    tap(pointer, (2, 4), (2, 5), (2, 6), (2, 0), (3, 5), (3, 6), (3, 6), (3, 0), (3, 1), (3, 2))
    assert outcome(pointer) == (["CAT"], 3)


@pytest.mark.parametrize("stray", [(4, 0), (0, 4)], ids=["out of line", "beside"])
def test_a_stray_tap_does_not_spoil_the_next_two(pointer, stray):
    tap(pointer, stray, *ENDS["CAT"])
    assert outcome(pointer) == (["CAT"], 3)


@pytest.mark.parametrize(("seconds", "lives", "letters"), [(4.5, 2, ""), (5.1, 3, "Q")])
def test_a_tap_that_is_left_for_five_seconds_cannot_miss(pointer, seconds, lives, letters):
    tap(pointer, WRONG[0])
    pointer.game.wait(seconds)
    tap(pointer, WRONG[1])
    assert (outcome(pointer), selected(pointer)) == (([], lives), letters)


def test_a_slow_player_still_finds_a_word_by_its_ends(pointer):
    tap(pointer, ENDS["CAT"][0])
    pointer.game.wait(9)
    tap(pointer, ENDS["CAT"][1])
    assert outcome(pointer) == (["CAT"], 3)


def test_a_finger_that_lands_just_inside_the_next_row_finds_the_word(pointer):
    (x, y), pitch = pointer.centre((1, 1)), pointer.game.scene.board.lattice.pitch
    pointer.drag((x, y + pitch * 6 // 10), pointer.centre((1, 7)))
    assert outcome(pointer) == (["RAINBOW"], 3)


def test_two_letters_take_a_word_and_the_cursor_rests_on_its_far_end(keys):
    press(keys, "left", "down", "confirm", "left")
    assert (outcome(keys), selected(keys)) == (([], 3), "WO")
    keys.press("confirm")
    assert (outcome(keys), keys.cursor()) == ((["RAINBOW"], 3), (1, 1))
    press(keys, "confirm", "down", "confirm")
    assert outcome(keys) == (["RAINBOW"], 2)


def test_a_mark_that_is_left_for_five_seconds_cannot_miss(keys):
    keys.press("confirm")
    keys.game.wait(5.1)
    press(keys, "down", "confirm")
    assert (outcome(keys), selected(keys)) == (([], 3), "X")


def test_home_and_the_keypad_move_the_cursor(launch):
    keys = launch(start=small_start()).hand("keyboard")
    press(keys, "[3]", "[3]", "[8]")
    assert keys.cursor() == (1, 2)
    keys.press("home")
    assert keys.cursor() == (0, 0)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_snake_is_found_by_its_last_step_and_a_confirm_after_it_is_ignored(launch, device):
    keys = launch(start=snake_start()).hand(device)
    press(keys, "confirm", "right", "down", "right")
    assert outcome(keys) == (["SALE"], 3)
    keys.press("confirm")
    assert selected(keys) == ""
    keys.press("confirm")
    assert selected(keys) == "E"


@pytest.mark.parametrize(("end", "finds"), [((2, 0), []), ((1, 2), ["SALE"])])
def test_a_diagonal_step_in_a_snake_costs_nothing(launch, end, finds):
    mouse = launch(start=snake_start("hunt")).hand("mouse")
    mouse.trace([(0, 0), (0, 1), (1, 1), end] if not finds else [(0, 0), (0, 1), end])
    assert outcome(mouse) == (finds, 3)


def test_a_bonus_word_costs_nothing_scores_nothing_and_is_saved(launch):
    game = launch(start=small_start(words=("CAT",)))
    game.hand("touch").trace(ENDS["RAINBOW"])
    assert (game.state.bonus_words, game.state.lives, game.state.scores) == (("RAINBOW",), 3, (0,))
    game.close()
    (saved,) = Store(game.folder).saves.all()
    assert saved.state.bonus_words == ("RAINBOW",)


def test_an_english_word_is_no_bonus_on_a_board_in_another_language(launch):
    start = small_start(words=("CAT",))
    puzzle = replace(start.puzzle, spec=replace(start.puzzle.spec, language="de"))
    game = launch(start=replace(start, puzzle=puzzle))
    game.hand("touch").trace(ENDS["RAINBOW"])
    assert (game.state.bonus_words, game.state.lives) == ((), 2)


@pytest.mark.parametrize("letter", "рη")
def test_a_key_that_types_no_latin_letter_works_by_its_place(launch, letter):
    game = launch(start=small_start())
    game.send(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_H, mod=0)
    assert game.state.hint_stage == 1


def test_a_selection_follows_tiles_that_fall_together_and_drops_those_that_part():
    puzzle = small_start().puzzle
    selection = selection_for(puzzle)
    selection.mark()
    selection.carry(puzzle, lambda cell: (cell[0] + 2, cell[1]))
    assert selection.cells == ((2, 0),)
    selection.carry(puzzle, lambda cell: None)
    assert selection.cells == ()
