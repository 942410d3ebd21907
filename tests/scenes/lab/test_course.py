"""The course, the tree and the race."""

import pytest

from game.content.lessons import lessons
from game.engine.search import SnakeSearch, Trace
from game.scenes.lab.tree import tree_nodes
from game.session import awards
from game.text.languages import languages
from tests.support.lab_tour import do_lesson, pick_cell
from tests.support.naive import rude_list, rudeness


@pytest.fixture
def game(launch):
    return launch(reduced_motion=True)


def test_the_whole_course_is_done_on_each_device_and_earns_its_achievement(game, device):
    hand = game.hand(device)
    hand.choose("lab", "scan")
    for lesson in lessons():
        assert game.scene.lesson == lesson and not game.scene.is_done
        do_lesson(game, hand)
        assert game.scene.is_done, lesson.id
        hand.choose("next")
    assert game.showing == "Course"
    assert [each.tally for each in awards.earned(game.shell.store.progress.value)] == ["course"]


def test_a_learner_who_is_wrong_twice_is_shown_the_answer(game):
    mouse = game.hand("mouse")
    mouse.choose("lab", "scan")
    pick_cell(game, mouse, (1, 1))
    assert "Not that one" in game.text and not game.scene.board.picture.ringed
    pick_cell(game, mouse, (3, 1))
    assert "Try row 1, column 3" in game.text and game.scene.board.picture.ringed == [(0, 2)]


def test_choosing_a_node_goes_back_to_the_step_that_grew_it(game, device):
    hand = game.hand(device)
    hand.choose("lab", "be-the-search")
    do_lesson(game, hand)
    tree = hand.widget("tree")
    assert [len(node.path) for node in tree.nodes] == [1, 2, 3, 2, 3, 4]
    if device in ("mouse", "touch"):
        hand.tap(tree.centre_of(tree.nodes[4]))
    else:
        hand.reach("tree")
        hand.press("left")
        hand.press("confirm")
    assert game.scene.playback.trace.step.path == ((0, 0), (0, 1), (0, 2))


def test_the_race_greys_just_the_branches_that_the_pruned_search_never_grew(game):
    game.hand("mouse").choose("lab", "pruning")
    view = game.scene.view
    grown = [step.path for step in view.search.steps() if step.is_partial]
    spared = [path for path in grown if view.skips(path)]
    assert view.pruned.found and view.total > 100 > 5 * view.pruned_total
    assert grown[0] in spared and len(grown) - len(spared) <= view.pruned_total


def test_the_tree_of_a_long_search_holds_only_what_is_on_show():
    trace = Trace(SnakeSearch(["AAAAA"] * 5, "A" * 16 + "B").steps)
    trace.aim(200_000)
    trace.work(200_000)
    steps = trace.before(trace.index)
    nodes = tree_nodes(steps)
    assert steps[-1] == (200_000, trace.step) and len(steps) <= 240
    assert len(nodes) < 6 * 17 and trace.step.path in {node.path for node in nodes}


def test_the_measured_steps_stay_under_the_bound(game):
    game.hand("mouse").choose("lab", "worst-case")
    measured = game.scene.view.measured
    assert [each.length for each in measured] == list(range(2, 9))
    assert all(each.steps < each.bound for each in measured) and measured[-1].steps == game.scene.view.total


@pytest.mark.parametrize("language", languages())
def test_a_lesson_in_each_language_has_its_own_clean_letters_and_the_same_search(language):
    for english in lessons():
        lesson = english.in_language(language)
        assert list(rudeness(lesson.puzzle(), rude_list(language))) == [], lesson.id
        if lesson.grid:
            paths = [
                [s.path for s in SnakeSearch(each.grid, each.word).steps()] for each in (english, lesson)
            ]
            assert paths[0] == paths[1], lesson.id
    assert lessons()[0].in_language(language).word != "CAT" or language == "en"
