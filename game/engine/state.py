"""How a game starts, and where it stands after some moves."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.engine.cascade.setup import Setup
from game.engine.directions import Cell, Cells, Level
from game.engine.puzzle import Puzzle, Seed, Spec, Target
from game.engine.twists import NO_TWISTS, Twists, fogged_cells

# The version of a mode's rules, from 1. Saves and records that name none were played under version 1.
RulesVersion = Annotated[int, Meta(ge=1)]
# A year of play: a clock beyond it can only be damage.
Millis = Annotated[int, Meta(ge=0, le=365 * 24 * 3600 * 1000)]
# A run that is meant to end with words left (Arcade, Hunt) is "finished", not lost.
Outcome = Literal["won", "lost", "finished"]

MAX_PLAYERS = 4
# The stages of a hint.
FIRST_LETTER, DIRECTION, WHOLE_WORD = 1, 2, 3


class Run(Struct, frozen=True):
    """The seed and level from which a mode that draws on the packs makes all its boards."""

    seed: Seed
    level: Level


class Start(Struct, frozen=True, omit_defaults=True):
    """The set-up of a game, as it is saved."""

    mode: str
    puzzle: Puzzle
    pack: str = ""
    daily: date | None = None
    fixed: bool = False
    run: Run | None = None
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 1
    # Whether the last player is the computer, and whether players share one screen in timed turns.
    rival: bool = False
    turns: bool = False
    # Whether two people play at once on one touch screen, each on their own side.
    sides: bool = False
    # A key of `RIVALS`, and how many rounds a match may take.
    rival_name: str = ""
    rounds: Literal[1, 3] = 1
    # `Games.begin` sets this to the mode's newest version.
    rules: RulesVersion = 1
    # A countdown, and boards to clear after the first, for a mode that has none of its own.
    time_limit_ms: Millis | None = None
    more_boards: tuple[Spec, ...] = ()
    # Whether the seed picked the pack. If the player did, the next board keeps it.
    any_pack: bool = False
    cascade: Setup | None = None
    # For each board in turn. The last holds for any later boards.
    twists: tuple[Twists, ...] = ()
    # A Journey level's id and par, and whether the player has taken the clocks out of the Journey.
    journey: str = ""
    par_ms: Millis | None = None
    clockless: bool = False

    def twists_on(self, board_index: int) -> Twists:
        return self.twists[min(board_index, len(self.twists) - 1)] if self.twists else NO_TWISTS

    @property
    def computer(self) -> int | None:
        """The player that the computer plays, if any."""
        return self.players - 1 if self.rival else None

    @property
    def people(self) -> int:
        """How many of the players are not the computer. They come first."""
        return self.players - self.rival

    @property
    def level(self) -> Level:
        return self.run.level if self.run else self.puzzle.spec.level

    @property
    def seed(self) -> int:
        return self.run.seed if self.run else self.puzzle.spec.seed


class Find(Struct, frozen=True):
    target: Target
    # The cells that the player chose, which need not be the target's own.
    cells: Cells
    player: int
    points: int


class State[S = Any](Struct, frozen=True, kw_only=True):
    """Derived from a start and its moves, never stored. Times are milliseconds on the play clock."""

    start: Start
    # What only this game's mode keeps.
    own: S
    puzzle: Puzzle
    # Both are keyed by letters, and describe the present board.
    targets: dict[str, Target]
    finds: dict[str, Find] = {}
    scores: tuple[int, ...]
    lives: int | None = None
    at: int = 0
    words_found: int = 0
    # The computer's are not counted.
    misses: int = 0
    hinted: Target | None = None
    hint_stage: int = 0
    assisted: bool = False
    outcome: Outcome | None = None
    # When the next TimeOut falls.
    deadline: int | None = None
    board_index: int = 0
    dealt_at: int = 0
    # The player who has the controls, when players share them.
    turn: int = 0
    # The letters of real words that were selected but are not on the list.
    bonus_words: tuple[str, ...] = ()

    def time_left(self, now: int) -> int:
        return max(0, (self.deadline or 0) - now)

    @property
    def unfound(self) -> list[Target]:
        """The listed words still to find."""
        return [t for t in self.puzzle.targets if not t.secret and t.letters not in self.finds]

    @property
    def twists(self) -> Twists:
        return self.start.twists_on(self.board_index)

    @property
    def fog(self) -> frozenset[Cell]:
        """The cells whose letters are hidden."""
        if not self.twists.fog or self.outcome:
            return frozenset()
        return fogged_cells(self.puzzle, tuple(find.cells for find in self.finds.values()))

    @property
    def leaders(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    @property
    def hint_cells(self) -> Cells:
        """The cells that the hints so far give away: the first, then the first step, then all."""
        if self.hinted is None:
            return ()
        return self.hinted.cells[: None if self.hint_stage == WHOLE_WORD else self.hint_stage]
