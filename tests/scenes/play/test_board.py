"""The lettered board in play: a find's moment, zoom, fog, clues, one switch and two sides."""

from copy import replace

import pygame
import pytest

from game.content.catalog import pack_spec
from game.engine.generation import build
from game.engine.state import Start
from game.engine.twists import Twists
from tests.support.games import pack_start
from tests.support.tour import find, finish


def reef(size=9, **twists):
    spec = replace(pack_spec("world-reef", 4, "hard", "line"), rows=size, cols=size)
    return Start("classic", build(spec), twists=(Twists(**twists),))


def test_a_word_is_dragged_in_the_colour_that_it_keeps(launch):
    game = launch(start=pack_start())
    mouse, board = game.hand("mouse"), game.scene.board
    for target in game.state.unfound[:-1]:
        mouse.down(mouse.centre(target.cells[0]))
        mouse.move(mouse.centre(target.cells[-1]))
        dragged = board.live[-1]
        mouse.up(mouse.centre(target.cells[-1]))
        assert (dragged.cells, dragged.colour) == board.ribbons[-1][:2]


def test_each_find_joins_the_scene_and_is_still_there_after_a_restart(launch):
    game = launch(start=reef())
    find(game, game.hand("mouse"), 4)
    pictures = [resident.picture for resident in game.scene.presenter.residents]
    assert len(pictures) == 4 and any(pictures)
    game.kill()
    game = launch()
    game.hand("keyboard").press("confirm")
    assert [resident.picture for resident in game.scene.presenter.residents] == pictures


@pytest.mark.parametrize("clues", ["pictures", "riddles", "first-letters", "lengths"])
def test_a_twisted_list_neither_shows_nor_says_an_answer(launch, clues):
    game = launch(start=reef(clues=clues))
    game.hand("keyboard").press("hint")
    shown = " ".join(chip.words for chip in game.scene.presenter.chips())
    told = set(f"{shown} {game.text} {game.scene.announcement}".lower().replace(",", " ").split())
    assert told.isdisjoint({target.word.lower() for target in game.state.unfound} - {"coral"})


def test_fog_hides_letters_from_the_pill_and_from_speech(launch):
    game = launch(start=reef(12, fog=True))
    keys = game.hand("keyboard")
    assert keys.cursor() not in game.state.fog
    keys.press("home")
    assert {(0, 0), (0, 1)} <= game.state.fog and game.scene.board.spoken.startswith("fog, row 1")
    keys.press("confirm")
    keys.press("right")
    assert game.news == "? ?"
    keys.press("confirm")
    assert (game.news, game.state.lives) == ("Start outside the fog", 3)
    finish(game, keys)
    assert game.scene.record.won


@pytest.mark.parametrize("how", ["keys", "wheel", "pinch", "trigger"])
def test_every_device_zooms(launch, how):
    game = launch(start=pack_start())
    board = game.scene.board
    before, (x, y) = board.lattice.pitch, board.frame.center
    if how == "keys":
        game.hand("keyboard").press("+")
    elif how == "wheel":
        game.hand("mouse").move((x, y))
        game.send(pygame.MOUSEWHEEL, x=0, y=2, precise_y=2.0, touch=False)
    elif how == "trigger":
        game.hand("pad").tilt(-1, 1, first_axis=4)
        game.wait(0.5)
    else:
        touch = game.hand("touch")
        for reach, act in ((40, touch.down), (60, touch.move), (120, touch.move), (120, touch.up)):
            act((x - reach, y), 0)
            act((x + reach, y), 1)
    assert board.lattice.pitch > before and game.state.misses == 0


def test_a_zoomed_view_follows_the_cursor(launch):
    game = launch(start=pack_start(), least_cell=140)
    keys, board = game.hand("keyboard"), game.scene.board
    keys.walk((0, 0), (12, 13))
    game.wait(1)
    assert board.cells_rect.contains(board.lattice.square((12, 13)))
    assert not board.cells_rect.colliderect(board.lattice.square((0, 0)))


def test_the_largest_board_is_played_by_touch_with_the_rims_arrows(launch):
    game = launch(
        start=Start("relaxed", build(replace(pack_spec("ocean", 1, "easy", "line"), rows=40, cols=40))),
        least_cell=60,
    )
    touch, board = game.hand("touch"), game.scene.board
    target = max(game.state.unfound, key=lambda each: each.cells[0])
    assert board.lattice.pitch >= 44
    for cell in (target.cells[0], target.cells[-1]):
        for _ in range(20):
            (x, y), view = board.lattice.centre(cell), board.cells_rect
            way = (y > view.bottom) - (y < view.top), (x > view.right) - (x < view.left)
            if any(way):
                touch.tap(board.arrows[(way[0], 0) if way[0] else way].center)
                game.wait(0.4)
        touch.tap(board.lattice.centre(cell))
        game.wait(0.4)
    assert list(game.state.finds) == [target.letters]


@pytest.mark.parametrize("path", ["line", "snake"])
def test_one_switch_plays_from_the_title_to_the_next_board(launch, path):
    game = launch(scan_ms=500, size=(1280, 800), path=path, level="easy")
    game.shell.change(replace(game.shell.settings, size="small"))
    switch = game.hand("switch")
    switch.choose("free-play", "start")
    finish(game, switch)
    assert game.scene.record.won
    switch.choose("next")
    assert game.showing == "PlayScene"


def test_two_people_draw_at_once_each_on_their_own_side(launch):
    game = launch()
    touch = game.hand("touch")
    touch.choose("together", "versus", "start", "two-sides", "start")
    game.wait(1)
    boards, targets = game.scene.presenter.boards, game.state.unfound
    paths = [
        [board.lattice.centre(cell) for cell in each.cells]
        for board, each in zip(boards, targets, strict=False)
    ]
    for act, at in ((touch.down, 0), (touch.move, -1), (touch.up, -1)):
        for finger, path in enumerate(paths):
            act(path[at], finger)
    assert game.state.scores == (10, 10)


def test_with_speech_on_shift_and_a_letter_jumps_between_its_cells(launch):
    game = launch(start=pack_start(), speech=True)
    keys, grid = game.hand("keyboard"), game.state.puzzle.grid
    cells = [
        (r, c) for r, row in enumerate(grid) for c, letter in enumerate(row) if letter == "E" and (r or c)
    ]
    for cell in cells[:3]:
        keys.press("e", pygame.KMOD_SHIFT)
        assert keys.cursor() == cell
    row, col = cell
    assert f"down {grid[row + 1][col]}" in game.scene.board.spoken
