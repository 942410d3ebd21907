"""Setting up a case, and the lab's place beside a game."""

from copy import replace

import pytest

from game.engine.generation import build, generate
from game.engine.search import find_all
from tests.support.games import small_start
from tests.support.lab_tour import open_lab
from tests.support.tour import begin


@pytest.fixture
def game(launch):
    return launch(reduced_motion=True)


def step(game, hand, key, sign=1):
    hand.step_option(key, sign)
    game.finish_jobs()


def test_the_board_follows_the_set_up_and_a_seed_brings_it_back(game, device):
    hand, lab = game.hand(device), open_lab(game)
    first = lab.bench.puzzle
    hand.choose("Set up")
    step(game, hand, "Seed")
    assert game.scene.board.grid != first.grid
    step(game, hand, "Seed", -1)
    assert game.scene.board.grid == first.grid
    for key in ("Level", "Words are", "Size"):
        step(game, hand, key)
    hand.choose("Done")
    assert lab.board.grid == build(replace(first.spec, level="easy", path="snake", rows=9, cols=9)).grid
    assert "Pruned search" in game.text


def test_letters_can_be_edited_and_any_word_sought_in_them(game, device):
    hand, lab = game.hand(device), open_lab(game)
    first = lab.board.grid
    hand.choose("Set up", "Edit letters")
    if device in ("mouse", "touch"):
        hand.tap(hand.centre((1, 2)))
    else:
        hand.walk((0, 0), (1, 2))
        hand.press("confirm")
    hand.type("zqx")
    hand.choose("Done", "Done", "Word", "Type any word")
    hand.type("xqz")
    hand.choose("Done", "Final match")
    assert "From row 2, column 5, going left: every letter matches. XQZ is found!" in game.text
    hand.choose("Generator")
    assert "Its letters have been edited" in game.text
    hand.choose("Set up", "Undo the edits", "Done", "Finished board")
    assert lab.board.grid == first


def test_listed_words_can_be_stepped_through_or_picked(game, device):
    hand, lab = game.hand(device), open_lab(game)
    words = lab.bench.words
    hand.choose("Word", f"word {words[0]}")
    step(game, hand, "Word", -1)
    hand.choose("Final match")
    assert lab.board.picture.live[0].cells == lab.bench.puzzle.listed[-1].cells


def test_what_cannot_be_a_word_or_a_letter_is_refused(game):
    keys, lab = game.hand("keyboard"), open_lab(game)
    before = lab.bench
    keys.choose("Word", "Type any word")
    keys.type("r2d2")
    keys.choose("Done")
    assert "it has a digit (2)" in game.text
    keys.choose("Cancel", "Set up", "Edit letters")
    keys.type("7 ?日")
    keys.press("confirm")
    keys.type("4")
    keys.choose("Done")
    assert "only a letter" in game.text and lab.bench == before


def test_typing_on_the_board_and_filling_it(game):
    keys, lab = game.hand("keyboard"), open_lab(game)
    keys.choose("Set up", "Fill with one letter")
    keys.type("a")
    keys.choose("Done", "Edit letters")
    keys.walk((0, 0), (0, 6))
    keys.type("ñß")
    assert lab.bench.puzzle.grid[:3] == ("AAAAAAÑS", "SAAAAAAA", "AAAAAAAA")


def test_a_size_that_holds_no_word_is_refused_and_the_board_stays(game):
    puzzle = generate(["house", "mouse"], rows=5, cols=5, kind="pack")
    mouse, lab = game.hand("mouse"), open_lab(game, puzzle)
    mouse.choose("Set up")
    step(game, mouse, "Size", -1)
    assert "none of the words fits" in game.text and "5×5" in game.text
    assert lab.bench.puzzle == puzzle


@pytest.mark.parametrize(
    ("row", "rules"), [("Words are", {"path": "snake"}), ("Level", {"level": "intermediate"})]
)
def test_other_rules_take_the_place_of_a_boards_chosen_directions(game, row, rules):
    puzzle = generate(["house", "mouse"], level="easy", directions=[(0, 1)])
    mouse, lab = game.hand("mouse"), open_lab(game, puzzle)
    mouse.choose("Set up")
    step(game, mouse, row)
    assert lab.bench.puzzle == build(replace(puzzle.spec, directions=(), **rules))


def test_done_waits_for_a_board_that_is_still_being_made(game):
    mouse, lab = game.hand("mouse"), open_lab(game)
    mouse.choose("Set up")
    mouse.widget("Size").step((0, 1))
    game.scene.back()
    game.finish_jobs()
    assert game.scene is lab and len(lab.board.grid) == 9


def test_a_game_is_warned_marked_and_stopped_but_never_edited(game, device):
    hand = game.hand(device)
    begin(game)
    play, puzzle = game.scene, game.state.puzzle
    hand.pause()
    hand.choose("lab")
    assert "assisted" in game.text and not play.session.assisted
    hand.choose("Open the lab")
    lab, stopped_at = game.scene, play.session.now
    assert lab.board.grid == puzzle.grid and play.session.assisted
    hand.choose("Final match")
    assert lab.board.picture.live[0].cells == find_all(puzzle.grid, lab.bench.words)[lab.bench.word]
    hand.choose("Set up", "Fill with one letter")
    hand.type("x")
    hand.choose("Done", "Done")
    game.wait(5)
    assert lab.board.grid == ("X" * 15,) * 15 and play.session.now == stopped_at
    hand.choose("Back")
    assert game.scene is play and play.board.grid == game.state.puzzle.grid == build(puzzle.spec).grid
    game.wait(1)
    assert 1000 <= play.session.now - stopped_at < 1200
    hand.solve()
    assert play.session.record.won and play.session.record.assisted


def test_a_finished_board_is_free(game):
    mouse = game.hand("mouse")
    begin(game, path="snake")
    grid = game.state.puzzle.grid
    mouse.solve()
    game.wait(3)
    mouse.choose("lab")
    assert game.scene.board.grid == grid
    assert [record.assisted for record in game.shell.store.records.all()] == [False]


def test_edited_letters_come_back_after_a_change_of_size(game, device):
    hand, lab = game.hand(device), open_lab(game)
    hand.choose("Set up", "Fill with one letter")
    hand.type("a")
    hand.choose("Done")
    for _ in range(2):
        step(game, hand, "Size")
    hand.choose("Bring back your letters")
    assert lab.bench.puzzle.grid == ("A" * 8,) * 8
    assert not game.find("Bring back your letters")


def test_backspace_takes_back_a_typed_letter(game):
    keys, lab = game.hand("keyboard"), open_lab(game)
    first = lab.bench
    keys.choose("Set up", "Edit letters")
    keys.type("ññ")
    keys.press("backspace")
    assert lab.bench.puzzle.grid[0] == "Ñ" + first.puzzle.grid[0][1:]
    keys.press("backspace")
    assert (lab.bench, game.scene.board.cursor) == (first, (0, 0))


def test_a_board_that_no_seed_gives_offers_to_make_one(game, device):
    hand, lab = game.hand(device), open_lab(game, small_start().puzzle)
    hand.choose("build")
    assert "It was imported" in game.text
    hand.choose("make-a-board", "far")
    assert "The board is finished" in game.text and lab.board.grid == lab.bench.puzzle.grid
