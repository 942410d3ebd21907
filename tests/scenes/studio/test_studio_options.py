"""Every option, from choosing it to winning the game that it gives."""

from copy import replace

import pytest

from game.content.dictionary import load_dictionary
from game.content.packs import load_pack, pack_names
from game.engine.directions import step_between
from game.engine.generation import build
from game.engine.puzzle import Entry, Spec
from game.scenes.common.describing import world_name
from tests.support.audit import faults
from tests.support.studio_tour import edit, paste, write
from tests.support.tour import finish

PETS = "cat, dog, rabbit, hamster, gerbil, parrot, café"


def test_options_are_chosen_with_one_device(launch, device):
    game, hand = edit(launch, PETS, device)
    hand.choose("Options")
    write(hand, "Title", "pets")
    hand.set("Level", "Hard")
    hand.choose("Directions", "Forwards only", "Up-right", "Done", "Shape", "Fish")
    write(hand, "Size", "14")
    hand.step_option("Columns", 1)
    hand.set("Words used", "5")
    write(hand, "Hidden message", "hi")
    hand.choose("Lower case", "Plain letters (É as E)")
    hand.set("Language", "Español")
    write(hand, "Seed", "7")
    hand.choose("Answers")
    expected = Spec(
        entries=tuple(map(Entry, PETS.split(", "))),
        title="pets",
        directions=((0, 1), (1, 0), (1, 1)),
        shape="fish",
        rows=14,
        cols=15,
        draw=5,
        message="hi",
        lower_case=True,
        plain=True,
        language="es",
        seed=7,
    )
    assert game.scene.draft.check.puzzle == build(expected)
    assert len(game.scene.preview.board.ribbons) == 5


def test_the_size_steps_round_to_automatic(launch):
    game, mouse = edit(launch, PETS)
    mouse.choose("Options")
    shown = []
    for sign in (1, -1, -1, 1):
        mouse.step_option("Size", sign)
        shown.append(mouse.widget("Size").value)
    assert shown == ["5×5", "Automatic", "100×100", "Automatic"]
    write(mouse, "Size", "101")
    assert "from 1 to 100" in game.text


def test_the_last_direction_cannot_be_switched_off(launch):
    game, mouse = edit(launch, PETS, level="easy")
    mouse.choose("Options", "Directions", "Left", "Right", "OK", "Done")
    targets = game.scene.draft.check.puzzle.targets
    assert {step_between(*target.cells[:2]) for target in targets} == {(0, 1)}


def test_chosen_directions_do_not_stand_in_the_way_of_snakes(launch):
    game, mouse = edit(launch, PETS)
    mouse.choose("Options", "Directions", "Forwards only", "Done")
    mouse.set("Words are", "Snakes")
    game.finish_jobs()
    puzzle = game.scene.draft.check.puzzle
    assert (puzzle.spec.path, puzzle.unplaced) == ("snake", ())


def test_a_message_on_a_tiled_board_is_refused_with_the_reason(launch):
    game, mouse = edit(launch, PETS, level="hard")
    mouse.choose("Options")
    write(mouse, "Hidden message", "hi")
    mouse.set("Words are", "Snakes")
    game.finish_jobs()
    assert "A tiled board has no leftover cells" in game.text
    for outlet in ("Play", "Print", "Share"):
        mouse.choose(outlet)
        assert game.showing == "Dialog" and "no leftover cells" in game.text
        mouse.choose("OK")


def test_a_board_too_large_for_the_screen_prints_but_does_not_play(launch, desk):
    game, mouse = edit(launch, PETS)
    mouse.choose("Options")
    write(mouse, "Size", "41")
    assert "too large to play" in game.text
    mouse.choose("Play")
    assert "40×40" in game.text
    mouse.choose("OK", "Print", "Save")
    assert (desk.saved / "word-search.pdf").exists()


def test_a_pasted_drawing_shapes_the_board(launch):
    game, mouse = edit(launch, "cat")
    mouse.choose("Options", "Shape", "Your drawing")
    paste(game, "x#o")
    assert "The drawing has both" in game.text
    mouse.choose("OK")
    paste(game, "..#..\n.###.\n#####")
    assert [len(row.strip()) for row in game.scene.draft.check.puzzle.grid] == [1, 3, 5]


@pytest.mark.parametrize("words", ["γάτα", "ёж", "niño"])
def test_a_list_has_no_language_until_one_is_chosen(launch, words):
    game, mouse = edit(launch, words)
    mouse.choose("options")
    assert (game.scene.draft.check.puzzle.spec.language, mouse.widget("language").value) == ("", "Any")


def test_twists_and_a_world_are_kept_with_the_list_and_played_with_one_device(launch, device):
    game, hand = edit(launch, PETS, device)
    hand.choose("options", "fog")
    hand.set("clues", "First letters")
    hand.set("world", world_name("space"))
    game.kill()
    game = launch()
    hand = game.hand(device)
    hand.choose("studio", "list 0", "play", "relaxed")
    assert game.shell.backdrop.world == "space"
    assert game.state.fog and "hamster" not in game.text.lower()
    finish(game, hand)
    assert game.shell.store.records.all()[-1].won


def many_words():
    words = {entry.word: 0 for name in pack_names() for entry in load_pack(name).entries}
    return "\n".join([word for word in words if word.isalpha() and 4 <= len(word) <= 6][:200])


PLAYABLE = {
    "clues": ("Word,Clue,Secret\notter,holds hands,no\nnewt,,yes\nheron,,no", {"message": "well done"}),
    "shape": (PETS, {"shape": "star", "lower_case": True}),
    "greek": ("γάτα, σκύλος, άλογο", {"lower_case": True, "language": "el"}),
    "cyrillic": ("кошка, собака, ёж", {"path": "snake", "shape": "heart"}),
    "tiled": (PETS, {"path": "snake", "level": "hard", "plain": True}),
    "largest": (many_words(), {"rows": 40, "cols": 40}),
}


@pytest.mark.parametrize("name", PLAYABLE)
def test_it_can_be_won_on_screen(launch, name):
    words, options = PLAYABLE[name]
    game, mouse = edit(launch, words)
    draft = game.scene.draft
    draft.choose(replace(draft.spec, **options))
    # Pressed while the preview is still out of date.
    mouse.choose("Play", "Classic")
    puzzle = game.state.puzzle
    assert all(getattr(puzzle.spec, option) == value for option, value in options.items())
    assert puzzle.unplaced == ()
    assert faults(game) == []
    assert not any(t.word.upper() in game.text.upper() for t in puzzle.targets if t.clue or t.secret)
    for target in sorted(puzzle.targets, key=lambda target: not target.secret):
        mouse.trace(target.cells if puzzle.spec.path == "snake" else [target.cells[0], target.cells[-1]])
    assert (game.state.outcome, game.state.scores) == ("won", (10 * len(puzzle.targets),))


def test_a_shape_with_a_hole_can_be_won_with_one_device(launch, device):
    game, hand = edit(launch, "cat, dog, rabbit", device)
    hand.choose("Options", "Shape", "Ring", "Play", "Classic")
    hand.solve()
    assert game.state.outcome == "won"


def test_versus_goes_to_where_players_join(launch):
    game, mouse = edit(launch, PETS)
    mouse.choose("Play", "Versus")
    assert game.showing == "Lobby"


def test_all_the_answers_to_a_long_list_come_into_view_and_go_again(launch):
    game, hand = edit(launch, "\n".join(load_dictionary().common[::40][:100]))
    board, targets = game.scene.preview.board, game.scene.draft.check.puzzle.targets
    hand.choose("Answers")
    game.wait(0.2)
    assert len(targets) > 90
    assert [ribbon.cells for ribbon in board.ribbons] == [target.cells for target in targets]
    hand.choose("Answers")
    assert not board.ribbons
