from itertools import islice

from game.engine.directions import LEVELS
from game.engine.lessons import LESSONS
from game.engine.search import LineSearch, SnakeSearch, find_word, pruned_effort

BY_TITLE = {lesson.title: lesson for lesson in LESSONS}


def steps_of(title):
    lesson = BY_TITLE[title]
    if lesson.path == "snake":
        return SnakeSearch(lesson.grid, lesson.word).steps()
    return LineSearch(lesson.grid, lesson.word, lesson.level).steps()


def has_more_steps_than(title, count):
    return next(islice(steps_of(title), count, None), None) is not None


def effort_of(title):
    return pruned_effort(BY_TITLE[title].grid, BY_TITLE[title].word)


def test_a_near_miss_fails_on_the_last_letter_before_the_match():
    first, *_, last = steps_of("A near miss")
    assert (first.matched, first.ending) == (len("PLANE"), "mismatch")
    assert last.is_match and last.start[0] > 0


def test_only_hard_finds_the_diagonal():
    lesson = BY_TITLE["Only on Hard"]
    assert [level for level in LEVELS if find_word(lesson.grid, lesson.word, level)] == [lesson.level]


def test_three_good_starts_run_over_the_edge():
    promising = [step.ending for step in steps_of("Over the edge") if step.is_partial]
    assert promising == ["edge"] * 3


def test_the_snake_steps_back_and_then_matches():
    steps = list(steps_of("A step back"))
    assert next(step.path for step in steps if step.event == "dead end") == ((0, 0), (1, 0), (2, 0))
    assert steps[-1].is_match


def test_backtracking_explodes_where_counting_does_not():
    assert has_more_steps_than("Backtracking explodes", 2_000_000)
    effort = effort_of("Backtracking explodes")
    assert not effort.found and effort.total < 5


def test_the_wrong_colour_is_the_only_obstacle():
    lesson, effort = BY_TITLE["The wrong colour"], effort_of("The wrong colour")
    assert len(lesson.word) - 1 == 17 and not effort.found
    assert has_more_steps_than("The wrong colour", 200 * effort.total)
    assert pruned_effort(lesson.grid, lesson.word.replace("AA", "A", 1)).found
