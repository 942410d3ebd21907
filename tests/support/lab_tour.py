"""A walk through the lab, for checking and for photographing it."""

from copy import replace

from game.content.lessons import lessons
from game.scenes.lab.scene import LabScene


def open_lab(game, puzzle=None):
    game.shell.scenes.push(LabScene(game.shell, puzzle))
    game.finish_jobs()
    return game.scene


def pick_cell(game, hand, cell):
    board = game.scene.board
    if hasattr(hand, "tap"):
        hand.tap(board.lattice.centre(cell))
    else:
        while game.scene.page.focus is not board:
            hand.press("next")
        hand.walk(board.cursor, cell)
        hand.press("confirm")


def do_lesson(game, hand, stop_after=99):
    """Answers as a learner would who gets everything right, but for guessing at numbers."""
    scene = game.scene
    game.finish_jobs()
    for choice in scene.lesson.choices:
        if not scene.is_done:
            hand.choose(f"choice-{choice}")
    for number in range(16 if scene.lesson.goal else 0):
        cell = divmod(number, 4)
        if not scene.is_done and scene.board.grid[cell[0]][cell[1]] != "A":
            pick_cell(game, hand, cell)
    for _ in range(min(stop_after, len(scene.questions))):
        pick_cell(game, hand, min(scene.questions[0].answers))
        game.wait(1.2)


def lab_tour(game):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    game.shell.change(replace(game.shell.settings, reduced_motion=True))
    mouse.choose("lab")
    yield "course"
    mouse.choose("scan")
    for lesson in lessons():
        if lesson.id == "counting":
            yield "question"
        do_lesson(game, mouse, stop_after=4 if lesson.id == "be-the-search" else 1)
        if lesson.view == "race":
            game.scene.playback.go_to(70)
        if lesson.id not in ("near-miss", "visited"):
            yield lesson.id
        mouse.choose("next")
    mouse.choose("explore")
    keys.press("hint")
    yield "lines"
    mouse.choose("word")
    yield "words"
    mouse.choose("type")
    keys.type("incomprehensibilities")
    mouse.choose("done", "far")
    yield "absent"
    mouse.choose("build", "near", "near", "step-forward")
    yield "generator-consider"
    mouse.choose("set-up", "edit-letters")
    keys.type("abc")
    yield "set-up"
    mouse.choose("done")
    yield "generator-edited"
    mouse.choose("make-a-board", "set-up")
    mouse.step_option("words-are", 1)
    game.finish_jobs()
    mouse.choose("done", "snake")
    mouse.step_option("word", 1)
    mouse.choose(*["near"] * 4)
    yield "snakes"
