"""The generator beside its peers, in one process and on the same lists, with every guarantee on.

Lists are drawn at random, afresh on every run, from SCOWL's commonest words of 3 to 10 letters.
"""

import random
import re
import statistics
import tracemalloc
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from game.content.packs import load_pack, pack_names
from game.engine import generate
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation import build
from game.engine.puzzle import Puzzle, Spec
from tools.benchmarks.report import Row, duration, percentile, seconds

Maker = Callable[[list[str], int], object]

# The side of the board, the words in a list, and how many lists are timed.
_RACES = ((15, 12, 100), (15, 30, 100), (30, 100, 20), (50, 100, 10))
_WIDEST_PYTHON_WORDSEARCH = 32
_SEEDS_PER_PACK = 10
_CROWDED_LISTS = 200
_SCOWL_SIZE_10 = Path("/usr/share/dict/scowl/english-words.10")


def run() -> Iterator[Row]:
    yield from _against_peers()
    # Forty words are at the very edge of what fits, so their length decides much. The targets were set on
    # lists of which python-wordsearch fits 98% at 30 words and 2% at 40. Leaving out two endings comes close.
    for without in (("ed", "ing"), ()):
        yield _crowded(30, without, share=100)
        yield _crowded(40, without, share=97)
    yield from _packs()
    yield from _scaling()
    hopeless = seconds(partial(generate, _lists(1000, 1)[0], 5, 5))
    yield Row("1,000 words on 5×5", duration(hopeless), "under 1 s", hopeless < 1)


@cache
def _common_words() -> list[str]:
    return re.findall("^[a-z]{3,10}$", _SCOWL_SIZE_10.read_text(encoding="utf-8"), re.MULTILINE)


def _lists(words: int, count: int, without: tuple[str, ...] = ()) -> list[list[str]]:
    """Lists of common words, without those that have certain endings."""
    common = [word for word in _common_words() if not word.endswith(without)]
    return [random.sample(common, words) for _ in range(count)]


def _ours(words: list[str], side: int, language: str = "en") -> object:
    return generate(words, side, side, seed=random.getrandbits(32), language=language)


def _python_wordsearch(words: list[str], side: int) -> bool:
    from wordsearch import WordSearch

    return WordSearch(side, side, wordlist=words, allow_backwards_words=True).make()[0]


def _word_search_generator(words: list[str], side: int) -> object:
    from word_search_generator import WordSearch

    return WordSearch(",".join(words), level=3, size=side)


def _speed_up(peer: Maker, side: int, words: int, count: int) -> tuple[float, str]:
    """How many times as fast we are, by median time. The two take turns, so a slow spell falls on both."""
    warm_up, *lists = _lists(words, count + 1)
    times: dict[Maker, list[float]] = {_ours: [], peer: []}
    for maker in times:
        maker(warm_up, side)
    for start in range(0, count, 10):
        for maker, taken in times.items():
            taken += [seconds(partial(maker, each, side)) for each in lists[start : start + 10]]
    ours, theirs = map(statistics.median, times.values())
    return theirs / ours, f"{theirs / ours:.1f}× ({duration(ours)} against {duration(theirs)})"


def _against_peers() -> Iterator[Row]:
    peer, ratios = f"python-wordsearch {version('python-wordsearch')}", []
    for side, words, count in _RACES:
        if side <= _WIDEST_PYTHON_WORDSEARCH:
            ratio, measured = _speed_up(_python_wordsearch, side, words, count)
            ratios.append(ratio)
            yield Row(f"{side}×{side}, {words} words, against {peer}", measured, "2×", ratio >= 2)
    mean = statistics.geometric_mean(ratios)
    yield Row(f"Geometric mean against {peer}", f"{mean:.1f}×", "3×", mean >= 3)
    for side, words, count in _RACES[:3]:
        cost, measured = _speed_up(partial(_ours, language=""), side, words, count)
        yield Row(
            f"{side}×{side}, {words} words, English named against none", measured, "at most 2×", cost <= 2
        )
    peer = f"word-search-generator {version('word-search-generator')}"
    for side, words, count in _RACES:
        ratio, measured = _speed_up(_word_search_generator, side, words, count)
        yield Row(f"{side}×{side}, {words} words, against {peer}", measured, "2×", ratio >= 2)


def _crowded(words: int, without: tuple[str, ...], share: int) -> Row:
    lists = _lists(words, _CROWDED_LISTS, without)
    puzzles: list[Puzzle] = []
    times = [
        seconds(lambda each=each: puzzles.append(generate(each, 15, 15, language="en"))) for each in lists
    ]
    complete = 100 * sum(not puzzle.unplaced for puzzle in puzzles) / len(lists)
    peer = 100 * sum(_python_wordsearch(each, 15) for each in lists) / len(lists)
    median = statistics.median(times)
    kind = f"none ending in -{' or -'.join(without)}" if without else "any ending"
    letters = statistics.mean(len(word) for each in lists for word in each)
    return Row(
        f"15×15, {words} common words, {kind} (mean {letters:.1f} letters)",
        f"all placed on {complete:g}% of lists (python-wordsearch: {peer:g}%),"
        f" median {duration(median)}, slowest {duration(max(times))}",
        f"at least {share}%, median under 100 ms",
        complete >= share and median < 0.1,
    )


def _packs() -> Iterator[Row]:
    for path in PATH_RULES:
        for level in LEVELS:
            specs = [
                Spec(entries=pack.entries, kind="pack", path=path, level=level, seed=random.getrandbits(32))
                for pack in map(load_pack, pack_names() * _SEEDS_PER_PACK)
            ]
            slow = percentile([seconds(partial(build, spec)) for spec in specs], 99)
            yield Row(f"Every pack, {path}, {level}", f"p99 {duration(slow)}", "under 16 ms", slow < 0.016)


def _scaling() -> Iterator[Row]:
    """Ten times the words on ten times the cells."""
    small, large = (
        [partial(_ours, each, side) for each in _lists(words, 31)] for side, words in ((15, 12), (48, 120))
    )
    for name, cost in (("time", seconds), ("memory", _peak_bytes)):
        growth = statistics.median(map(cost, large)) / statistics.median(map(cost, small))
        yield Row(
            f"48×48 with 120 words over 15×15 with 12, {name}",
            f"{growth:.1f}×",
            "at most 12×",
            growth <= 12,
        )


def _peak_bytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
