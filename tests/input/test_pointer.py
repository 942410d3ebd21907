import pygame
import pytest

from game.input.pointer import Pointers
from tests.support.games import ENDS, pack_start, small_start


@pytest.fixture(params=["mouse", "touch"])
def hand(request, launch):
    return launch(start=small_start()).hand(request.param)


def outcome(hand):
    return list(hand.game.state.finds), hand.game.state.lives


def test_tapping_the_start_and_then_the_end(hand):
    for cell in ENDS["NURS"]:
        hand.tap(hand.centre(cell))
    assert outcome(hand) == (["NURS"], 3)


def test_a_swipe_of_only_two_events(hand):
    start, end = map(hand.centre, ENDS["RAINBOW"])
    hand.down(start)
    hand.up(end)
    assert outcome(hand) == (["RAINBOW"], 3)


def test_a_drag_after_a_stray_tap_starts_afresh(hand):
    hand.tap(hand.centre((4, 7)))
    hand.trace(ENDS["CAT"])
    assert outcome(hand) == (["CAT"], 3)


def test_a_slanting_drag_snaps_and_is_spelled_out(hand):
    hand.down(hand.centre((1, 1)))
    hand.move(hand.centre((2, 4)))
    assert hand.game.news == "R A I N"
    hand.up(hand.centre((2, 4)))
    assert outcome(hand) == (["RAIN"], 3)


def test_a_drag_far_from_any_permitted_direction_is_no_attempt(launch):
    hand = launch(start=small_start(level="easy", words=("CAT",))).hand("mouse")
    hand.trace([(0, 0), (3, 3)])
    assert (outcome(hand), hand.game.news) == (([], 3), "Words run right or left")


def test_overshooting_the_edge_stops_at_it(hand):
    hand.trace([(1, 1), (1, 9)])
    assert outcome(hand) == (["RAINBOW"], 3)


@pytest.mark.parametrize("end", [(1279, 799), (-500, 400), (5000, -5000)])
def test_letting_go_far_from_the_board_or_outside_the_window_cancels(hand, end):
    hand.drag(hand.centre((2, 2)), end)
    assert (outcome(hand), hand.game.scene.game.selection.cells) == (([], 3), ())


def test_dragging_back_to_the_start_costs_nothing(hand):
    hand.trace([(2, 2), (2, 5), (2, 2)])
    assert outcome(hand) == ([], 3)


def test_a_second_finger_does_not_disturb_a_drag(launch):
    hand = launch(start=small_start()).hand("touch")
    hand.down(hand.centre((1, 1)))
    hand.down(hand.centre((4, 4)), finger=1)
    hand.move(hand.centre((1, 3)))
    hand.move(hand.centre((3, 6)), finger=1)
    hand.game.wait(2)
    hand.down(hand.widget("Pause").rect.center, finger=2)
    hand.up(hand.widget("Pause").rect.center, finger=2)
    hand.up(hand.centre((3, 6)), finger=1)
    hand.up(hand.centre((1, 4)))
    assert outcome(hand) == (["RAIN"], 3)


@pytest.mark.parametrize(("resting_on", "seconds"), [("board", 0.3), ("board", 9), ("margin", 0)])
def test_a_palm_that_rests_first_gives_way_to_a_finger(launch, resting_on, seconds):
    hand = launch(start=small_start()).hand("touch")
    palm = hand.centre((4, 6)) if resting_on == "board" else (3, 797)
    hand.down(palm, finger=9)
    hand.game.wait(seconds)
    hand.trace(ENDS["RAINBOW"])
    hand.up(palm, finger=9)
    assert (outcome(hand), hand.game.scene.game.selection.cells) == ((["RAINBOW"], 3), ())


@pytest.mark.parametrize("lifts", [False, True], ids=["rests", "taps"])
def test_a_finger_that_holds_its_first_letter_keeps_its_word_when_another_comes_down(launch, lifts):
    hand = launch(start=small_start()).hand("touch")
    hand.down(hand.centre((1, 1)))
    hand.game.wait(1.5)
    hand.down((3, 797), finger=1)
    if lifts:
        hand.up((3, 797), finger=1)
    hand.move(hand.centre((1, 3)))
    hand.up(hand.centre((1, 7)))
    assert outcome(hand) == (["RAINBOW"], 3)


def test_a_palm_between_two_taps_does_not_lose_the_first(launch):
    hand = launch(start=small_start()).hand("touch")
    hand.tap(hand.centre((1, 1)))
    hand.down(hand.centre((4, 1)), finger=9)
    hand.game.wait(1.5)
    hand.tap(hand.centre((1, 7)))
    hand.up(hand.centre((4, 1)), finger=9)
    assert outcome(hand) == (["RAINBOW"], 3)


def test_a_tap_that_slips_over_the_edge_of_its_cell_is_still_a_tap(hand):
    (x, y), pitch = hand.centre((1, 1)), hand.game.scene.board.lattice.pitch
    hand.drag((x, y), (x + pitch * 7 // 10, y))
    hand.tap(hand.centre((1, 4)))
    assert outcome(hand) == (["RAIN"], 3)


def test_a_press_that_slides_off_a_button_does_not_press_it(hand):
    hand.drag(hand.widget("Pause").rect.center, (5, 5))
    assert hand.game.showing == "PlayScene"


def test_the_wheel_scrolls_and_a_right_click_goes_back(launch):
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("free-play", "theme")
    top = mouse.widget("Animals").rect.y
    game.send(pygame.MOUSEWHEEL, x=0, y=-2, precise_y=-2.0, touch=False)
    assert mouse.widget("Animals").rect.y == top - 140
    mouse.down((5, 5), button=3)
    assert game.showing == "ModePicker"


def test_the_mouse_is_scaled_to_pixels_on_a_high_dpi_screen():
    pointers = Pointers()
    pointers.resize((2560, 1600), density=2)
    (press,) = pointers.translate_mouse(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 40), button=1))
    assert press.position == (200, 80)


@pytest.fixture(params=["mouse", "touch"])
def snake_hand(request, launch):
    return launch(start=pack_start(path="snake", level="intermediate")).hand(request.param)


def chosen(hand):
    return list(hand.game.scene.game.selection.cells)


def test_a_fast_swipe_along_a_snake_skips_no_cell_and_going_back_shortens_it(snake_hand):
    hand = snake_hand
    hand.down(hand.centre((0, 0)))
    hand.move(hand.centre((0, 3)))
    hand.move(hand.centre((2, 3)))
    assert chosen(hand) == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]
    hand.move(hand.centre((0, 3)))
    hand.move(hand.centre((0, 1)))
    assert chosen(hand) == [(0, 0), (0, 1)]


def test_a_cut_corner_takes_the_cell_that_the_finger_passed_nearer(snake_hand):
    hand = snake_hand
    (x, y), pitch = hand.centre((0, 0)), hand.game.scene.board.lattice.pitch
    hand.down((x, y))
    hand.move((x + pitch // 2, y))
    hand.move(hand.centre((1, 1)))
    assert chosen(hand) == [(0, 0), (0, 1), (1, 1)]


def test_a_snake_is_found_by_its_last_tap_and_a_tap_goes_back_along_it(snake_hand):
    hand, target = snake_hand, snake_hand.game.state.unfound[0]
    for cell in (*target.cells[:-1], target.cells[1]):
        hand.tap(hand.centre(cell))
    assert (chosen(hand), outcome(hand)) == (list(target.cells[:2]), ([], 3))
    for cell in (*target.cells[2:], target.cells[-1]):
        hand.tap(hand.centre(cell))
    assert (chosen(hand), outcome(hand)) == ([], ([target.letters], 3))


def test_a_diagonal_drag_on_a_snake_board_is_explained_and_a_staircase_is_an_attempt(snake_hand):
    hand = snake_hand
    hand.trace([(3, 3), (4, 4), (5, 5)])
    assert outcome(hand) == ([], 3) and "never diagonally" in hand.game.news
    hand.trace([(3, 3), (3, 4), (4, 4), (4, 5), (5, 5)])
    assert outcome(hand) == ([], 2)


def test_confirming_by_key_while_a_drag_is_far_off_the_board_is_no_attempt(snake_hand):
    hand = snake_hand
    hand.down(hand.centre((0, 0)))
    hand.move((hand.game.shell.style.window[0] - 1, 400))
    hand.game.hand("keyboard").press("confirm")
    assert outcome(hand) == ([], 3)


def test_the_keys_are_back_on_the_board_after_a_click_on_hint(hand):
    hand.choose("Hint")
    assert hand.game.scene.page.focus is hand.game.scene.board
