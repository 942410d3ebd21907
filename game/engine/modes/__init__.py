"""The table of modes. Other code asks a mode's row, and never compares its name."""

import operator
from copy import replace
from functools import reduce
from typing import Any, Literal

from msgspec import Struct

from game.engine.limits import InputError, quoted
from game.engine.modes.arcade import TUNINGS, Arcade
from game.engine.modes.base import BaseRules
from game.engine.modes.boss import Boss
from game.engine.modes.cascade.rules import Cascade
from game.engine.modes.classic import Classic
from game.engine.modes.hunt import Hunt
from game.engine.modes.versus import Versus
from game.engine.moves import SHARED_MOVES
from game.engine.state import MAX_PLAYERS, Start


class Mode(Struct, frozen=True):
    # Every version of the rules, oldest first. Saves replay through them, so a released one never changes.
    versions: tuple[BaseRules, ...]
    # Where its words come from: any list or pack, a run through the packs or the worlds, or the dictionary.
    words: Literal["list", "packs", "worlds", "dictionary"]
    players: range = range(1, 2)
    ranked: bool = False
    allows_help: bool = False
    # Whether a match may have several rounds, and be played in turns.
    has_rounds: bool = False
    # Whether it can be started outside the Journey.
    offered: bool = True

    @property
    def version(self) -> int:
        """The version under which new games are played."""
        return len(self.versions)

    @property
    def rules(self) -> BaseRules:
        return self.versions[-1]

    @property
    def is_run(self) -> bool:
        return self.words in ("packs", "worlds")


MODES: dict[str, Mode] = {
    "classic": Mode((Classic(),), "list", ranked=True, allows_help=True),
    "relaxed": Mode((BaseRules(),), "list", ranked=True, allows_help=True),
    "cascade": Mode((Cascade(),), "worlds", ranked=True),
    "duel": Mode((Cascade(),), "worlds", players=range(2, 3)),
    "arcade": Mode(tuple(map(Arcade, TUNINGS)), "packs", ranked=True),
    "versus": Mode(
        (Versus(sudden_death=False), Versus(sudden_death=True)),
        "list",
        players=range(2, MAX_PLAYERS + 1),
        has_rounds=True,
    ),
    "hunt": Mode((Hunt(credits_shorter=False), Hunt(credits_shorter=True)), "dictionary", allows_help=True),
    "boss": Mode((Boss(),), "list", allows_help=True, offered=False),
}


def offered_modes() -> tuple[str, ...]:
    return tuple(name for name, mode in MODES.items() if mode.offered)


def solo_list_modes() -> list[str]:
    """The modes in which one player takes on one board with any list."""
    return [name for name in offered_modes() if MODES[name].words == "list" and 1 in MODES[name].players]


def mode_named(name: str) -> Mode:
    """Raises InputError if the table has no such row."""
    if name not in MODES:
        raise InputError(
            "there is no mode {name}: choose from {modes}", name=quoted(name), modes=", ".join(MODES)
        )
    return MODES[name]


def rules_of(start: Start) -> BaseRules:
    """The version of the rules that this game is played under."""
    mode = mode_named(start.mode)
    if start.rules > mode.version:
        raise InputError("it was made by a newer version of Word Search Studio")
    return mode.versions[start.rules - 1]


def with_newest_rules(start: Start) -> Start:
    return replace(start, rules=mode_named(start.mode).version)


def any_move() -> Any:
    """The union of every type of move that a save may hold, for decoding."""
    own = [move for mode in MODES.values() for rules in mode.versions for move in rules.own_moves]
    return reduce(operator.or_, [*SHARED_MOVES, *own])
