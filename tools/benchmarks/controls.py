"""Counts presses and lost lives, with and without the help that selecting gives. Nothing here is timed."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import mean

from game.content.catalog import pack_spec
from game.content.packs import pack_names
from game.engine.generation import build
from game.engine.state import Start
from tests.support.simulated import Player
from tools.benchmarks.report import Row

BOARDS = 1_000
WORDS = 12


def run() -> Iterator[Row]:
    packs = pack_names()
    boards = [build(pack_spec(packs[seed % len(packs)], seed, "hard", "line")) for seed in range(BOARDS)]

    def games(play: Callable[[Player, Random], Player], helped: bool, mode: str = "relaxed") -> list[Player]:
        return [play(Player(Start(mode, board), helped), Random(board.spec.seed)) for board in boards]

    def presses(play: Callable[[Player, Random], Player], helped: bool) -> float:
        return mean(player.presses for player in games(play, helped))

    plain, helped = (presses(Player.play_by_keys, helped) / WORDS for helped in (False, True))
    yield Row("Presses a word", f"{helped:.1f}, against {plain:.1f} unhelped", "at most 10", helped <= 10)

    for scatter in (0.2, 0.25, 0.3, 0.4):
        plain, helped = (
            mean(p.state.misses for p in games(lambda p, rng, s=scatter: p.play_sloppily(rng, s), helped))
            for helped in (False, True)
        )
        work, measured = f"Lives lost a board, scatter {scatter} cells", f"{helped:.3f}, against {plain:.2f}"
        yield Row(work, f"{measured} unhelped", "a tenth", helped <= plain / 10)

    for name, by_keys in (("pairs by keys", True), ("drags", False)):
        ends = [p.state for p in games(lambda p, rng, keys=by_keys: p.guess(rng, keys), True, "classic")]
        won, words = sum(end.outcome == "won" for end in ends), mean(end.words_found for end in ends)
        yield Row(f"Random {name}", f"{won} games won, {words:.2f} words a game", "none won", not won)

    plain = presses(lambda player, _: player.listen_by_rows(), False)
    for name, by_pad in (("keyboard", False), ("gamepad", True)):
        helped = presses(lambda player, _, pad=by_pad: player.listen_by_jumps(pad), True)
        measured = f"{helped:.0f}, against {plain:.0f} by rows"
        yield Row(f"Presses a spoken game, {name}", measured, "half", helped <= plain / 2)
