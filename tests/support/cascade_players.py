"""Simulated Cascade players. Their pace is a model's guess, not a measurement of people."""

from copy import replace
from typing import NamedTuple

from game.engine.modes import rules_of
from game.engine.modes.cascade.side import Power
from game.engine.moves import Select
from game.engine.progress import ignore_progress
from game.engine.rng import Rng
from game.engine.rules import apply, begin, due_move

_STEP_MS = 250
_LEVEL_EFFORT = {"easy": 0.85, "intermediate": 1, "hard": 1.15}


class Player(NamedTuple):
    # Seconds for a word in a well of six words. It grows with the number of words, and with the level.
    pace: float
    miss_percent: int
    # Whether it looks for chains and uses its power-ups.
    is_canny: bool


PLAYERS = {
    "slow": Player(8, 12, False),
    "average": Player(4.5, 7, True),
    "fast": Player(2.4, 3, True),
}


class Game:
    """A game without a session or a window. It keeps every accepted move and every event."""

    def __init__(self, start):
        self.state, self.now, self.moves, self.events = begin(start), 0, [], []

    @property
    def side(self):
        return self.state.own[0]

    def play(self, move):
        before = self.state
        self.state, events = apply(before, move)
        if self.state is not before:
            self.moves.append(move)
        self.events += events
        return events

    def take(self, target=None, player=0):
        target = target or self.state.own[player].board.targets[0]
        return self.play(Select(target.cells, at=self.now, player=player))

    def miss(self):
        """Selects two tiles that touch, which are too few for any word."""
        board = self.side.board
        pairs = (((9, col), other) for col in range(7) for other in ((9, col + 1), (8, col)))
        return self.play(Select(next(pair for pair in pairs if all(map(board.has, pair))), at=self.now))

    def use(self, power):
        return self.play(Power(power, at=self.now))

    def wait(self, ms):
        end = self.now + ms
        while self.now < end and not self.state.outcome:
            if work := rules_of(self.state.start).prepare(self.state, self.now):
                self.play(replace(work(ignore_progress), at=self.now))
            self.now = min(end, self.now + _STEP_MS)
            while move := due_move(self.state, self.now):
                self.play(move)


def play_run(start, player, after_each=lambda game: None):
    """Plays the first well of a game to the end."""
    game, rng = Game(start), Rng(start.seed)
    while not game.state.outcome:
        if not game.side.stack.words:
            game.wait(_STEP_MS)
            continue
        effort = (0.64 + 0.06 * len(game.side.stack.words)) * _LEVEL_EFFORT[start.level]
        game.wait(round(10 * player.pace * effort * (50 + rng.below(101))))
        if not game.state.outcome:
            _act(game, player, rng)
            after_each(game)
    return game


def _act(game, player, rng):
    if player.is_canny and game.side.is_doomed:
        game.use("blast")
        if game.side.is_doomed:
            game.use("freeze")
    targets = game.side.board.targets
    chains = [target for target in targets if target.letters in game.side.joined]
    if targets and rng.below(100) < player.miss_percent:
        game.miss()
    elif targets:
        game.take(rng.choice(chains if chains and player.is_canny else targets))
