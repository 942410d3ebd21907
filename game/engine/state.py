"""How a game starts, and where it stands after some moves."""

from datetime import date
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.engine.directions import Cells, Level
from game.engine.puzzle import Puzzle, Seed, Target

Mode = Literal["classic", "relaxed", "arcade", "versus", "hunt"]
MODES: tuple[Mode, ...] = get_args(Mode)
# A run that is meant to end with words left (Arcade, Hunt) is "finished", not lost.
Outcome = Literal["won", "lost", "finished"]

MAX_PLAYERS = 4
LIVES = 3
WORD_POINTS = 10
# The stages of a hint.
FIRST_LETTER, DIRECTION, WHOLE_WORD = 1, 2, 3


class Run(Struct, frozen=True):
    """What an Arcade run's boards follow from."""

    seed: Seed
    level: Level


class Start(Struct, frozen=True, omit_defaults=True):
    mode: Mode
    puzzle: Puzzle
    pack: str = ""
    daily: date | None = None
    fixed: bool = False
    run: Run | None = None
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 1
    # Whether the last player is the computer, and whether players share one screen in timed turns.
    rival: bool = False
    turns: bool = False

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


class State(Struct, frozen=True, kw_only=True):
    """Derived from a start and its moves, never stored. Times are milliseconds on the play clock."""

    start: Start
    puzzle: Puzzle
    # Both are keyed by letters, and describe the present board.
    targets: dict[str, Target]
    finds: dict[str, Find] = {}
    scores: tuple[int, ...]
    lives: int | None = None
    at: int = 0
    words_found: int = 0
    misses: int = 0
    hinted: Target | None = None
    hint_stage: int = 0
    assisted: bool = False
    outcome: Outcome | None = None
    # When the run ends in Arcade, or the turn in Versus.
    deadline: int | None = None

    # Arcade
    stage: int = 0
    dealt_at: int = 0
    combo: int = 1
    combo_until: int = 0

    # Versus
    frozen_until: tuple[int, ...] = ()
    turn: int = 0
    rival_at: int = 0

    @property
    def unfound(self) -> list[Target]:
        """The listed words still to find."""
        return [t for t in self.puzzle.targets if not t.secret and t.letters not in self.finds]

    @property
    def leaders(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    @property
    def hint_cells(self) -> Cells:
        """The cells that the hints so far give away: the first, then the first step, then all."""
        if self.hinted is None:
            return ()
        return self.hinted.cells[: None if self.hint_stage == WHOLE_WORD else self.hint_stage]
