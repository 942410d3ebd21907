"""The line of advice beside the board. In a first game it teaches the controls, a step at a time."""

from game.engine.state import State
from game.input.actions import Device
from game.input.selection import Selection
from game.text.reasons import directions_text
from game.text.translation import _


def lesson(selection: Selection, device: Device, confirm: str) -> str:
    """What to do next. `confirm` names the key or button that marks."""
    snake, touch = selection.puzzle.spec.path == "snake", device.kind == "touch"
    if device.points and selection.chosen:
        if snake:
            return _("Now tap each next letter") if touch else _("Now click each next letter")
        return _("Now tap its last letter") if touch else _("Now click its last letter")
    if device.points:
        if touch:
            return _("Drag along a word, or tap its letters")
        return _("Drag along a word, or click its letters")
    if not selection.chosen:
        return _("Move to a word's first letter and press {button}").format(button=confirm)
    if snake:
        return _("Now step through its letters")
    if selection.cursor == selection.chosen[0]:
        return _("Now move along the word and press {button}").format(button=confirm)
    return _("Press {button} to take the word").format(button=confirm)


def reminder(state: State) -> str:
    spec = state.puzzle.spec
    if spec.path == "snake":
        return _("Words bend through side-by-side letters")
    return directions_text(spec.permitted)
