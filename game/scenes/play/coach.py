"""Standing advice under the board. In a first game it teaches the controls, a step at a time."""

from game.engine.state import State
from game.input.actions import Device
from game.input.selection import Selection
from game.text.reasons import directions_text


def lesson(selection: Selection, device: Device, confirm: str) -> str:
    """What to do next. `confirm` names the key or button that marks."""
    snake, begun = selection.puzzle.spec.path == "snake", bool(selection.chosen)
    tap = "tap" if device.kind == "touch" else "click"
    if device.points and snake:
        return (
            f"Now {tap} each next letter, then the last one again"
            if begun
            else f"Drag through a word's letters, or {tap} them one by one"
        )
    if device.points:
        return (
            f"Now {tap} its last letter"
            if begun
            else f"Drag across a word, or {tap} its first and last letters"
        )
    if begun:
        return f"Now {'step through its letters' if snake else 'move to its last letter'} and press {confirm}"
    mover = "D-pad or stick" if device.kind == "pad" else "arrows"
    return f"Move to a word's first letter with the {mover} and press {confirm}"


def reminder(state: State) -> str:
    spec = state.puzzle.spec
    if spec.path == "snake":
        return "Words bend through side-by-side letters"
    return directions_text(spec.permitted)
