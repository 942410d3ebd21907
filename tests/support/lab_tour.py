"""A walk through the lab, for checking and for photographing it."""

from copy import replace

from game.scenes.lab.scene import LabScene


def open_lab(game, puzzle=None):
    game.shell.scenes.push(LabScene(game.shell, puzzle))
    game.finish_jobs()
    return game.scene


def lab_tour(game):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    game.shell.change(replace(game.shell.settings, reduced_motion=True))
    open_lab(game)
    yield "first"
    keys.press("hint")
    yield "partial"
    mouse.choose("Word")
    yield "words"
    mouse.choose("Type any word")
    keys.type("incomprehensibilities")
    mouse.choose("Done", "Final match")
    yield "absent"
    mouse.choose("Generator", *["Next word"] * 2, "Step forward")
    yield "generator-consider"
    mouse.choose("Step forward")
    yield "generator-place"
    mouse.choose("Finished board")
    yield "generator-done"
    mouse.choose("Set up", "Edit letters")
    keys.type("abc")
    yield "set-up"
    mouse.choose("Done")
    yield "generator-edited"
    mouse.choose("Lessons")
    yield "lessons"
    mouse.choose("A near miss", "Next partial match")
    yield "near-miss"
    mouse.choose("Lessons", "A step back", *["Step forward"] * 7)
    yield "dead-end"
    mouse.choose("Lessons")
    mouse.press_widget("Backtracking explodes")
    keys.press("lab")
    game.wait(0.5)
    yield "explosion"
    mouse.choose("Back")
