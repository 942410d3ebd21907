from copy import replace

import pytest

from game.content.catalog import any_pack
from game.engine import generate
from game.engine.puzzle import Entry
from game.engine.state import Start
from game.scenes.common.launch import Choices, play_next
from tests.support.games import pack_start


@pytest.mark.parametrize(("word", "cause"), [("ab" * 25, "limit on screen"), ("r2d2", "word")])
def test_a_next_board_that_cannot_be_played_is_refused_and_not_saved(launch, word, cause):
    puzzle = generate(["cat", "dog", "emu"])
    start = Start("classic", replace(puzzle, spec=replace(puzzle.spec, entries=(Entry(word),))))
    game = launch()
    play_next(game.shell, start, None)
    game.finish_jobs()
    assert game.showing == "Dialog" and cause in game.text
    assert game.shell.store.saves.all() == []


@pytest.mark.parametrize(("pack", "kept"), [(any_pack(1), True), ("", False)])
def test_the_next_board_keeps_a_theme_only_if_it_was_chosen(launch, pack, kept):
    game = launch()
    start, packs = Choices("relaxed", "easy", "line", 1, pack).start(game.shell), set()
    for _ in range(4):
        play_next(game.shell, start, None)
        game.finish_jobs()
        start = game.state.start
        packs.add(start.pack)
    assert (packs == {any_pack(1)}) == kept


@pytest.mark.parametrize(("finds", "opens_on"), [(0, "Menu"), (1, "Pause")])
def test_the_program_opens_on_the_latest_game_only_if_it_has_moves(launch, finds, opens_on):
    game = launch(start=pack_start())
    for target in game.state.unfound[:finds]:
        game.hand("mouse").trace(target.cells)
    game.close()
    assert launch().showing == opens_on
