"""Advice during play: the controls a step at a time, what a board's rules are, and what a hint shows."""

from game.engine.directions import step_between
from game.engine.state import DIRECTION, FIRST_LETTER, State
from game.input.actions import Device
from game.input.selection import Selection
from game.scenes.common.found_words import written
from game.text.reasons import direction_name, directions_text
from game.text.translation import _, ngettext
from game.text.twists import TWIST_TEXTS


def lesson(selection: Selection, device: Device, confirm: str) -> str:
    """What to do next. `confirm` names the key or button that marks."""
    snake, touch = selection.puzzle.spec.path == "snake", device.kind == "touch"
    if device.points and selection.pressed:
        return _("Let go on its last letter")
    if device.points and selection.chosen:
        if snake:
            return _("Now tap each next letter") if touch else _("Now click each next letter")
        return _("Now tap its last letter") if touch else _("Now click its last letter")
    if device.points:
        return _("Drag along a word")
    if not selection.chosen:
        return _("Move to a word's first letter and press {button}").format(button=confirm)
    if snake:
        return _("Now step through its letters")
    if selection.cursor == selection.chosen[0]:
        return _("Now move along the word and press {button}").format(button=confirm)
    return _("Press {button} to take the word").format(button=confirm)


def reminder(state: State) -> str:
    """The most surprising thing about this board."""
    spec, twists = state.puzzle.spec, state.twists
    applies = {
        "fog": twists.fog,
        twists.clues: twists.clues != "words",
        "tiles": spec.path == "snake" and spec.level == "hard" and spec.kind == "pack",
        "snakes": spec.path == "snake",
        "message": bool(state.puzzle.message_cells),
    }
    twist = next((name for name, is_used in applies.items() if is_used), "")
    return _(TWIST_TEXTS[twist].sentence) if twist else directions_text(spec.permitted)


def hint_text(state: State, is_listed: bool) -> str:
    """`is_listed` says whether the list shows the hinted word, so that the hint may name it."""
    target = state.hinted
    if target is None:
        return ""
    length = len(target.letters)
    unnamed = ngettext("A word of {count} letter", "A word of {count} letters", length).format(count=length)
    name = written(state, target) if is_listed else unnamed
    if state.hint_stage == FIRST_LETTER:
        letter = state.puzzle.shown(target.letters[0])
        return _("{word} starts at the marked {letter}").format(word=name, letter=letter)
    if state.hint_stage == DIRECTION:
        way = direction_name(step_between(*target.cells[:2]))
        return _("{word} sets off this way: {direction}").format(word=name, direction=way)
    return _("{word} is outlined: select it").format(word=written(state, target))
