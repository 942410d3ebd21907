"""The actions that scenes receive, whichever device they came from."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.directions import Direction

Point = tuple[int, int]
CommandName = Literal[
    "confirm", "back", "pause", "hint", "lab", "next", "previous", "say_row", "say_column", "say_words",
    "erase", "delete", "home", "end", "select_all", "undo", "paste", "fullscreen", "speech",
    "zoom_in", "zoom_out", "say_neighbours", "next_match", "previous_match", "next_letter", "previous_letter",
    "power_1", "power_2", "power_3",
]  # fmt: skip
Phase = Literal["hover", "press", "drag", "release", "cancel"]


class Device(NamedTuple):
    kind: Literal["mouse", "touch", "keyboard", "pad"]
    # A pad's instance, or which player's side of a shared touch screen, from 1.
    number: int = 0

    @property
    def points(self) -> bool:
        return self.kind in ("mouse", "touch")


MOUSE, KEYBOARD = Device("mouse"), Device("keyboard")


class Step(Struct, frozen=True):
    device: Device
    # May be diagonal. `straight` is the nearest of the four, for menus and snakes.
    direction: Direction
    straight: Direction
    # It comes of holding a direction, and not of a fresh press.
    repeated: bool = False
    by_stick: bool = False


class Aim(Struct, frozen=True):
    """A held stick turned to another direction."""

    device: Device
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


class Zoom(Struct, frozen=True):
    """Two fingers pinched or slid, or a trigger was squeezed."""

    device: Device
    factor: float
    # The point to zoom about, and how far it moved. A trigger has none.
    position: Point | None = None
    shift: Point = (0, 0)


class Seek(Struct, frozen=True):
    """Shift with a letter key: go to the next cell that holds that letter."""

    device: Device
    letter: str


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


class JoystickInput(Struct, frozen=True):
    """A control of a joystick that has no controller mapping, while the player is setting it up."""

    device: Device
    control: str


class Unplugged(Struct, frozen=True):
    device: Device


Action = (
    Step
    | Aim
    | Command
    | Pointer
    | Wheel
    | Zoom
    | Seek
    | Typed
    | Dropped
    | Captured
    | JoystickInput
    | Unplugged
)
