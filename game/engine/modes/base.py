"""The rules that every mode starts from. With nothing overridden, they are Relaxed."""

from collections.abc import Callable, Container
from copy import replace
from typing import Any, cast

from game.engine.directions import Cells, PathRule
from game.engine.events import BonusFound, Cleared, Dealt, Ended, Event, Found, Hinted, Missed, Reason
from game.engine.generation import build
from game.engine.moves import Bonus, Move, Select
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.rng import mix
from game.engine.selecting import NoAttempt, attempt_cells
from game.engine.state import WHOLE_WORD, Find, Outcome, Run, Start, State

type Result[S = Any] = tuple[State[S], list[Event]]
# Slow work that ends in a move. The session runs it off the frame, and plays the move when it is ready.
type Preparation = Callable[[OnProgress], Move]


def ended[S](state: State[S], outcome: Outcome, *events: Event) -> Result[S]:
    return replace(state, outcome=outcome), [*events, Ended(outcome)]


def with_item[T](values: tuple[T, ...], player: int, value: T) -> tuple[T, ...]:
    return (*values[:player], value, *values[player + 1 :])


def with_points[S](state: State[S], player: int, points: int) -> State[S]:
    return replace(state, scores=with_item(state.scores, player, state.scores[player] + points))


def with_find[S](state: State[S], find: Find) -> State[S]:
    if find.target == state.hinted:
        state = replace(state, hinted=None, hint_stage=0)
    state = replace(
        state, finds={**state.finds, find.target.letters: find}, words_found=state.words_found + 1
    )
    return with_points(state, find.player, find.points)


def by_letters(puzzle: Puzzle) -> dict[str, Target]:
    return {target.letters: target for target in puzzle.targets}


class BaseRules[S = Any]:
    """`S` is the type of `State.own`. Any method that returns a Result may raise NoAttempt instead."""

    word_points = 10
    lives: int | None = None
    # The outcome when the player stops early, or time runs out.
    stopped: Outcome = "lost"
    # The types of move that `play_own` takes.
    own_moves: tuple[type[Move], ...] = ()

    def begin(self, start: Start) -> S:
        return cast(S, None)

    def is_standard(self, start: Start) -> bool:
        """Whether the mode's own options leave the game fit to be ranked."""
        return True

    def time_limit(self, start: Start) -> int | None:
        return start.time_limit_ms

    def board_spec(self, run: Run, path: PathRule, index: int) -> Spec:
        """For a mode that runs through the packs: a board's spec, without its words."""
        return Spec(kind="pack", seed=mix(run.seed, index), level=run.level, path=path)

    def pack_board(self, spec: Spec) -> Spec:
        """For a mode that takes any list: the board that the menus make from a pack."""
        return spec

    def build_board(self, spec: Spec, on_progress: OnProgress = ignore_progress) -> Puzzle:
        return build(spec, on_progress)

    def board_of(self, state: State[S], player: int) -> Puzzle:
        """The board on which this player selects."""
        return state.puzzle

    def open_targets(self, state: State[S], player: int) -> dict[str, Target]:
        """The words that this player could claim now, by their letters."""
        return {letters: target for letters, target in state.targets.items() if letters not in state.finds}

    def require_attempt(self, state: State[S], player: int, cells: Cells) -> None:
        """Raises NoAttempt if a well-formed path still does not count."""

    def select(self, state: State[S], move: Select) -> Result[S]:
        cells, drawn = self._read(state, move)
        targets = self.open_targets(state, move.player)
        for letters, ordered in ((drawn, cells), (drawn[::-1], cells[::-1])):
            if letters in targets:
                return self.claim(state, Find(targets[letters], ordered, move.player, self.word_points))
        _require_new(drawn, state.finds)
        by_person = move.player < state.start.people
        return self.miss(replace(state, misses=state.misses + by_person), Missed(cells, drawn, move.player))

    def bonus(self, state: State[S], move: Bonus) -> Result[S]:
        cells, drawn = self._read(state, move)
        _require_new(drawn, (*state.finds, *state.bonus_words))
        return replace(state, bonus_words=(*state.bonus_words, drawn)), [
            BonusFound(cells, drawn, move.player)
        ]

    def claim(self, state: State[S], find: Find) -> Result[S]:
        state = with_find(state, find)
        if state.unfound:
            return state, [Found(find)]
        return (
            (state, [Found(find), Cleared()]) if self.next_board(state) else ended(state, "won", Found(find))
        )

    def miss(self, state: State[S], missed: Missed) -> Result[S]:
        if state.lives is None:
            return state, [missed]
        state, missed = replace(state, lives=state.lives - 1), replace(missed, cost=Reason("life_lost"))
        return (state, [missed]) if state.lives else ended(state, "lost", missed)

    def hint(self, state: State[S]) -> Result[S]:
        if state.hint_stage == WHOLE_WORD:
            raise NoAttempt("word_shown")
        in_view = (target for target in state.unfound if state.fog.isdisjoint(target.cells))
        target = state.hinted or min(in_view, key=lambda t: (len(t.letters), t.letters))
        stage = state.hint_stage + 1
        return replace(state, hinted=target, hint_stage=stage, assisted=True), [Hinted(target, stage)]

    def stop(self, state: State[S]) -> Result[S]:
        return ended(state, self.stopped)

    def time_out(self, state: State[S]) -> Result[S]:
        return self.stop(state)

    def winners(self, state: State[S]) -> list[int]:
        """Who is ahead: once the game is over, who won it."""
        return state.leaders

    def feats(self, state: State[S]) -> dict[str, int]:
        """The mode's own figures for a finished game, which achievements are measured by."""
        return {}

    def due(self, state: State[S], now: int) -> Move | None:
        """A move that time has brought about by `now`, such as the computer's. The rules must accept it."""
        return None

    def next_board(self, state: State[S]) -> Spec | None:
        """The board that the game is waiting for, if any. A spec without words gets the run's next pack."""
        boards = state.start.more_boards
        return boards[state.board_index] if state.board_index < len(boards) and not state.unfound else None

    def deal(self, state: State[S], puzzle: Puzzle) -> Result[S]:
        if self.next_board(state) is None:
            raise NoAttempt("board_unfinished")
        state = replace(state, puzzle=puzzle, targets=by_letters(puzzle), finds={})
        return replace(state, board_index=state.board_index + 1, dealt_at=state.at), [Dealt()]

    def prepare(self, state: State[S], now: int) -> Preparation | None:
        """Work to begin now, while play goes on. Asked on every tick while no other work is under way."""
        return None

    def play_own(self, state: State[S], move: Move) -> Result[S]:
        raise NoAttempt("no_such_move")

    def _read(self, state: State[S], move: Select | Bonus) -> tuple[Cells, str]:
        board = self.board_of(state, move.player)
        cells = attempt_cells(board, move.cells)
        # A word may be followed into the fog from either end. The computer sees through it.
        if {cells[0], cells[-1]} <= state.fog and move.player < state.start.people:
            raise NoAttempt("in_fog")
        self.require_attempt(state, move.player, cells)
        return cells, board.read(cells)


def _require_new(drawn: str, found: Container[str]) -> None:
    for letters in (drawn, drawn[::-1]):
        if letters in found:
            raise NoAttempt("already_found", word=letters)
