"""The player's lasting choices."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.engine.directions import Level, PathRule
from game.engine.modes import mode_named
from game.engine.twists import NO_TWISTS, Twists

ThemeName = Literal["dark", "light", "contrast"]
PadStyle = Literal["xbox", "playstation", "nintendo"]
ScanMs = Literal[0, 500, 700, 1000, 1500, 2000, 3000]
LeastCell = Literal[0, 60, 90, 140]
Size = Literal["small", "medium", "large"]
Percent = Annotated[int, Meta(ge=0, le=100)]
Initials = Annotated[str, Meta(pattern="^[A-Z]{0,3}$")]


class DailyRules(Struct, frozen=True):
    mode: str
    level: Level
    path: PathRule

    def __post_init__(self) -> None:
        mode_named(self.mode)


# The one board a day that everyone is offered first.
FEATURED_DAILY = DailyRules("classic", "intermediate", "line")


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Only values that differ from these defaults are stored."""

    theme: ThemeName = "light"
    text_percent: Annotated[int, Meta(ge=100, le=200)] = 100
    volume: Percent = 70
    # A share of `volume`, so that a player who turned the sound off gets no music either.
    music_volume: Percent = 70
    # None follows the system, and the pad in hand.
    reduced_motion: bool | None = None
    pad_style: PadStyle | None = None
    rumble: bool = True
    show_clock: bool = True
    fullscreen: bool = False
    speech: bool = False
    language: str | None = None  # None follows the system
    word_language: str | None = None  # None follows the interface
    journey_clocks: bool = True
    # Extras, by their ids in assets/rewards.toml.
    hat: str = ""
    tile_set: str = ""
    # Only what the player changed: command → key name, and command → button number.
    keys: dict[str, str] = {}
    buttons: dict[str, Annotated[int, Meta(ge=0, le=20)]] = {}
    # For each joystick that was set up, by its GUID: command → control, such as "button 2" or "axis 1-".
    joysticks: dict[str, dict[str, str]] = {}
    # The time between steps of one-switch scanning; 0 is off.
    scan_ms: ScanMs = 0
    # A board starts zoomed in until its cells are this many units wide.
    least_cell: LeastCell = 0

    # What the next game starts from.
    mode: str = "classic"
    level: Level = "intermediate"
    path: PathRule = "line"
    size: Size = "large"
    forwards: bool = False
    twists: Twists = NO_TWISTS
    # The daily puzzle's other rules, as last chosen.
    daily: DailyRules = FEATURED_DAILY
    timed_cascade: bool = True
    initials: Initials = ""
    # The path rules whose controls the player has shown they know.
    learnt: tuple[PathRule, ...] = ()
    # The lab's lessons that are finished.
    lessons: tuple[str, ...] = ()
    # The devices, path rules and modes for which How to play has been offered.
    introduced: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        mode_named(self.mode)


def _drop_old_default_theme(settings: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stored every field, so its default of "dark" does not show that the player chose it."""
    return {name: value for name, value in settings.items() if (name, value) != ("theme", "dark")}


MIGRATIONS = (_drop_old_default_theme,)
