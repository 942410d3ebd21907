"""Moving through a trace, on each device alone."""

from copy import replace
from itertools import pairwise

import pygame
import pytest

from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.search import LineSearch, find_word, pruned_effort
from game.scenes.lab import snake_view, view
from game.scenes.lab.playback import SPEEDS
from game.scenes.lab.scene import LabScene
from tests.support.lab_tour import open_lab


@pytest.fixture
def game(launch):
    return launch(reduced_motion=True)


def steps_of(lab):
    return list(LineSearch(lab.bench.puzzle.grid, lab.bench.word, lab.bench.puzzle.spec.level).steps())


def position(game):
    return game.find("position").caption


def explode(game):
    """Opens a search of millions of steps, without waiting for them to be counted."""
    lab = LabScene(game.shell, worst_case(["AAAAA"] * 4 + ["AAAAB"], "A" * 16 + "BB"))
    game.shell.scenes.push(lab)
    game.frame()
    return lab


def worst_case(grid, word):
    return Puzzle(
        grid=tuple(grid), targets=(Target(word, word, ()),), spec=Spec(kind="imported", path="snake")
    )


def test_every_control_works(game, device):
    hand = game.hand(device)
    hand.choose("lab", "explore")
    lab, steps = game.scene, steps_of(game.scene)
    partial = next(index for index, step in enumerate(steps) if step.is_partial and index > 1)
    for keys, index in [
        (["Step forward", "Step forward"], 2),
        (["Step back"], 1),
        (["Next partial match"], partial),
        (["Final match", "Step forward"], len(steps) - 1),
        (["Restart", "Step back"], 0),
    ]:
        hand.choose(*keys)
        assert position(game) == f"Step {index + 1} of {len(steps)}"
        assert lab.board.picture.live[0].cells == steps[index].cells
    hand.choose("Speed", "Speed", "Play")
    game.wait(2)
    hand.choose("Play")
    paused_at = lab.playback.trace.index
    game.wait(1)
    assert 44 <= paused_at == lab.playback.trace.index <= 52
    hand.choose("Back")
    assert game.showing == "Course"


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_shortcuts_are_prompted_and_work(game, device):
    hand, lab = game.hand(device), open_lab(game)
    trace, on_pad = lab.playback.trace, device == "pad"
    for name in ("next", "next", 9) if on_pad else ("right", "right", "left"):
        hand.press(name)
    assert trace.index == 1
    hand.press("hint")
    assert trace.step.is_partial
    hand.press("lab")
    assert lab.board.picture.live[0].cells == find_word(lab.bench.puzzle.grid, lab.bench.word)
    prompts = {label: lab.glyph(command).name for command, label in lab.prompts()}
    assert prompts["Step"] == ("LB/RB" if on_pad else "Left arrow/Right arrow")
    assert prompts["Final match"] == ("X" if on_pad else "L")
    hand.press("pause")
    assert (trace.index, lab.playback.playing) == (0, True)
    if not on_pad:
        game.wait(1)
        hand.press("backspace")
        assert (trace.index, lab.playback.playing) == (0, False)


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_dragging_scrubs_both_ways(game, device):
    hand, lab = game.hand(device), open_lab(game)
    track, last = hand.widget("position").track, len(steps_of(lab)) - 1
    hand.drag(track.midleft, track.center, (track.right + 200, 0))
    assert lab.playback.trace.index == last
    hand.drag(track.midright, track.center)
    assert lab.playback.trace.index == pytest.approx(last / 2, abs=1)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_held_direction_scrubs_faster_and_faster(game, device):
    hand, lab = game.hand(device), open_lab(game)
    hand.hold("right")
    game.wait(0.9)
    assert lab.playback.trace.index < 10
    game.wait(4)
    assert lab.playback.trace.at_end


def test_it_starts_by_itself_unless_motion_is_reduced(launch):
    game = launch(reduced_motion=False)
    lab = open_lab(game)
    game.wait(1.1)
    assert lab.playback.trace.index == 2
    game.send(pygame.WINDOWFOCUSLOST)
    assert not lab.playback.playing
    game.shell.change(replace(game.shell.settings, reduced_motion=True))
    lab = open_lab(game)
    game.wait(1.1)
    assert lab.playback.trace.index == 0
    assert not lab.update(17) and not game.shell.needs_drawing


@pytest.mark.parametrize(("reduced", "changes_a_second"), [(False, 6), (True, 3)])
def test_no_speed_changes_the_picture_often_enough_to_flash(launch, monkeypatch, reduced, changes_a_second):
    monkeypatch.setattr(view, "MOST_COUNTED", 10_000)
    game = launch(reduced_motion=reduced)
    lab = explode(game)
    for speed in SPEEDS:
        lab.playback.go_to(0)
        lab.playback.speed = speed
        lab.playback.toggle()
        pictures = []
        for _ in range(61):
            game.frame()
            pictures.append(lab.board.picture)
        assert 1 <= sum(a != b for a, b in pairwise(pictures)) <= changes_a_second


def test_a_jump_of_millions_of_steps_shows_progress_and_can_be_stopped(game, device):
    hand = game.hand(device)
    lab = explode(game)
    game.wait(0.5)
    hand.press_widget("Work")
    assert not lab.view.working
    game.finish_jobs()
    assert "Plain search: over" in game.text
    hand.press_widget("Final match")
    game.wait(0.4)
    assert position(game).startswith("Working…") and hand.widget("play").name == "Stop"
    hand.press_widget("Play")
    reached = lab.playback.trace.index
    assert 0 < reached < 1_000_000
    hand.press_widget("Step back")
    assert position(game).startswith(f"Step {reached:,} of")


def test_leaving_cancels_the_work_and_returning_resumes_it(game):
    mouse = game.hand("mouse")
    lab = explode(game)
    mouse.choose("Set up")
    assert lab.view.total is None
    mouse.press_widget("Done")
    assert lab.view.working


def test_steps_are_spoken_only_when_it_is_not_playing(game, monkeypatch):
    keys, lab, said = game.hand("keyboard"), open_lab(game), []
    monkeypatch.setattr(game.shell.speech, "say", said.append)
    keys.press("right")
    assert said == [lab.moment.sentence]
    keys.press("pause")
    game.wait(2)
    assert len(said) == 1
    keys.press("pause")
    assert said[1:] == [lab.moment.sentence] != said[:1]


def test_a_pruned_search_that_never_ends_can_be_stopped_and_tried_again(game, monkeypatch):
    def endless(grid, word, on_progress, paths):
        while True:
            on_progress(0)

    mouse = game.hand("mouse")
    open_lab(game)
    with monkeypatch.context() as patch:
        patch.setattr(snake_view, "pruned_effort", endless)
        mouse.press_widget("Snakes")
        game.wait(0.5)
        assert "Pruned search: working…" in game.text
        mouse.choose("Work")
        assert "Pruned search: stopped" in game.text
    mouse.choose("Work")
    bench = game.scene.bench
    assert f"Pruned search: {pruned_effort(bench.puzzle.grid, bench.word).total} steps" in game.text


def test_once_the_steps_are_counted_a_jump_to_the_end_of_a_million_is_short(launch):
    game = launch(reduced_motion=False)
    keys = game.hand("keyboard")
    open_lab(game, worst_case(["BAAAAA", *["AAAAAA"] * 4, "AAAAAC"], "B" + "A" * 16 + "C"))
    keys.press("lab")
    game.frame()
    assert position(game) == "Step 1,751,238 of 1,751,238" and "is not here" in game.text


def test_a_search_under_the_other_rule_says_why_it_may_find_nothing(game):
    open_lab(game)
    game.hand("mouse").choose("Snakes")
    assert "no snake goes diagonally" in game.text
