"""Which key and which button does what."""

from collections.abc import Mapping

from game.engine.directions import DIRECTION_NAMES
from game.text.translation import N_

# Everything that can be remapped, with its name on screen.
LABELS = {
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "confirm": N_("Choose"),
    "back": N_("Back or cancel"),
    "pause": N_("Pause"),
    "hint": N_("Hint"),
    "lab": N_("Lab"),
    "next": N_("Next control"),
    "say_row": N_("Say the row"),
    "say_column": N_("Say the column"),
    "say_words": N_("Say the words left"),
}
STEPS = {name: direction for direction, name in DIRECTION_NAMES.items() if name in LABELS}

# SDL's key names. The first of each is the one that prompts show.
KEYS: dict[str, tuple[str, ...]] = {
    "up": ("Up",),
    "down": ("Down",),
    "left": ("Left",),
    "right": ("Right",),
    "confirm": ("Return", "Space", "Keypad Enter"),
    "back": ("Escape",),
    "pause": ("P",),
    "hint": ("H",),
    "lab": ("L",),
    "next": ("Tab",),
    "say_row": ("R",),
    "say_column": ("C",),
    "say_words": ("W",),
    "say_neighbours": ("N",),
    "next_match": ("PageDown",),
    "previous_match": ("PageUp",),
    "power_1": ("1",),
    "power_2": ("2",),
    "power_3": ("3",),
    "home": ("Home",),
    "zoom_in": ("+", "=", "Keypad +"),
    "zoom_out": ("-", "Keypad -"),
}
# SDL's game controller buttons, which are numbered the same on every pad.
BUTTONS: dict[str, tuple[int, ...]] = {
    "up": (11,),
    "down": (12,),
    "left": (13,),
    "right": (14,),
    "confirm": (0,),
    "back": (1,),
    "pause": (6,),
    "hint": (3,),
    "lab": (2,),
    "next": (10,),
    "previous": (9,),
    "say_row": (7,),
    "say_column": (8,),
    "say_words": (4,),
}


class Bindings[Control: (str, int)]:
    def __init__(self, defaults: Mapping[str, tuple[Control, ...]], changes: Mapping[str, Control]) -> None:
        self._changes: dict[str, Control] = {name: changes[name] for name in changes if name in LABELS}
        self._shown: dict[str, Control] = {name: defaults[name][0] for name in defaults} | self._changes
        self._names: dict[Control, str] = {
            control: name for name in defaults if name not in self._changes for control in defaults[name]
        } | {control: name for name, control in self._changes.items()}

    def name_of(self, control: Control) -> str | None:
        return self._names.get(control)

    def control_for(self, name: str) -> Control:
        return self._shown[name]

    def changed(self, name: str, control: Control) -> dict[str, Control]:
        """The player's changes with this one added. If the control was in use, the two commands swap."""
        swapped = {other: self._shown[name] for other in LABELS if self._shown[other] == control}
        return self._changes | swapped | {name: control}
