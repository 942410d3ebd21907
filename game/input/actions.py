"""What a player did, apart from how they did it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.directions import Direction

Point = tuple[int, int]
CommandName = Literal[
    "confirm", "back", "pause", "hint", "lab", "next", "previous", "say_row", "say_column", "say_words",
    "erase", "delete", "home", "end", "select_all", "undo", "paste", "fullscreen", "speech",
]  # fmt: skip
Phase = Literal["hover", "press", "drag", "release", "cancel"]


class Device(NamedTuple):
    kind: Literal["mouse", "touch", "keyboard", "pad"]
    number: int = 0

    @property
    def points(self) -> bool:
        return self.kind in ("mouse", "touch")


MOUSE, TOUCH, KEYBOARD = Device("mouse"), Device("touch"), Device("keyboard")


class Step(Struct, frozen=True):
    device: Device
    # May be diagonal. `straight` is the nearest of the four, for menus and snakes.
    direction: Direction
    straight: Direction


class Command(Struct, frozen=True):
    device: Device
    name: CommandName


class Pointer(Struct, frozen=True):
    device: Device
    phase: Phase
    position: Point


class Wheel(Struct, frozen=True):
    device: Device
    notches: float
    position: Point


class Typed(Struct, frozen=True):
    device: Device
    text: str


class Dropped(Struct, frozen=True):
    """A file's path or a piece of text, dropped on the window."""

    device: Device
    content: str
    is_file: bool


class Captured(Struct, frozen=True):
    """A key's name or a button's number, unbound, while the player is choosing one."""

    device: Device
    control: str | int


class Unplugged(Struct, frozen=True):
    device: Device


Action = Step | Command | Pointer | Wheel | Typed | Dropped | Captured | Unplugged
