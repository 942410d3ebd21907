"""Hunt boards, on which every dictionary word counts."""

from collections.abc import Sequence
from copy import replace

from game.engine.checking import check_puzzle
from game.engine.dictionary import Dictionary
from game.engine.directions import Cells, Level
from game.engine.generation.builder import GENERATOR_VERSION, build
from game.engine.generation.request import check_options
from game.engine.generation.sizes import first_frame, longest_word
from game.engine.limits import MAX_WORDS, InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Puzzle, Spec, Target
from game.engine.rng import Rng, mix
from game.engine.rude import rude_cells, rude_scanner
from game.engine.search import find_all
from game.engine.words import HUNT_MIN_LETTERS

_SNAKE_SIDES: dict[Level, int] = {"easy": 5, "intermediate": 6, "hard": 7}
_LONGEST_PLANTED = 8
# These letters form many other words, above all when paths may turn.
_VERSATILE = frozenset("AEIOTSRLNDPMCH")
# How many common words a board of a standard size should hold: plenty, yet few enough to finish.
_PLENTY = range(30, 121)
_CANDIDATES = 30


def build_hunt(spec: Spec, dictionary: Dictionary, on_progress: OnProgress = ignore_progress) -> Puzzle:
    """Places many common words on a clean board, then lists every dictionary word that can be read there."""
    _check_hunt(spec)
    planting = _planting_spec(spec)
    frame, rng = first_frame(planting), Rng(spec.seed)
    planting = replace(planting, rows=frame.rows, cols=frame.cols)
    longest = min(_LONGEST_PLANTED, longest_word(planting, frame))
    seeds = [word for word in dictionary.common if HUNT_MIN_LETTERS <= len(word) <= longest]
    if spec.path == "snake":
        seeds = [word for word in seeds if _VERSATILE.issuperset(word)] or seeds
    if not seeds:
        raise InputError(
            "a Hunt needs room for words of {count} letters: use a larger board", count=HUNT_MIN_LETTERS
        )
    count = min(MAX_WORDS, max(1, frame.area // (6 if spec.path == "line" else 5)))
    rude, candidates = rude_scanner(spec.language), []
    is_standard = not (spec.rows or spec.cols or spec.shape or spec.mask)
    for candidate in range(_CANDIDATES):
        # A word's first place becomes its target, which need not be the planted one, so nothing is excused.
        pool = [word for word in rng.choices(seeds, 2 * count + 8) if not any(rude.find(word))]
        planted = replace(
            planting, entries=tuple(map(Entry, pool)), draw=count, seed=mix(spec.seed, candidate)
        )
        grid = build(planted, on_progress).grid
        if rude_cells(grid, spec.language, spec.path):
            continue
        common = _search(grid, dictionary.common, spec, on_progress)
        candidates.append((max(_PLENTY.start - len(common), 0, len(common) - _PLENTY[-1]), grid, common))
        # The aim is set for the standard sizes only.
        if len(common) in _PLENTY or not is_standard:
            break
    if not candidates:
        raise InputError("no filler could be found that spells nothing rude: try another seed")
    _, grid, common = min(candidates, key=lambda each: each[0])
    return _puzzle(grid, spec, common, _search(grid, dictionary.rare, spec, on_progress), GENERATOR_VERSION)


def hunt_on(
    grid: Sequence[str], spec: Spec, dictionary: Dictionary, on_progress: OnProgress = ignore_progress
) -> Puzzle:
    """A Hunt on a given grid of capitals."""
    _check_hunt(spec)
    common, rare = (_search(grid, tier, spec, on_progress) for tier in (dictionary.common, dictionary.rare))
    puzzle = _puzzle(tuple(grid), spec, common, rare, generator=0)
    check_puzzle(puzzle)
    return puzzle


def _check_hunt(spec: Spec) -> None:
    if spec.kind != "hunt" or spec.entries or spec.draw:
        raise InputError("a Hunt takes its words from the dictionary, not from a list")
    if spec.message:
        raise InputError("a Hunt has no leftover cells for a hidden message")
    check_options(spec)


def _planting_spec(spec: Spec) -> Spec:
    """The rules for planting. For snakes the level sets only the size, as any snake may be found."""
    if spec.path == "line":
        return replace(spec, kind="pack")
    side = None if spec.rows or spec.cols or spec.shape or spec.mask else _SNAKE_SIDES[spec.level]
    return replace(spec, kind="pack", level="intermediate", rows=spec.rows or side)


def _search(
    grid: Sequence[str], tier: tuple[str, ...], spec: Spec, on_progress: OnProgress
) -> dict[str, Cells]:
    words = [word for word in tier if len(word) >= HUNT_MIN_LETTERS]
    return find_all(grid, words, spec.level, spec.path, directions=spec.directions, on_progress=on_progress)


def _puzzle(
    grid: tuple[str, ...], spec: Spec, common: dict[str, Cells], rare: dict[str, Cells], generator: int
) -> Puzzle:
    targets = [
        Target(word.lower(), word, cells, secret=word in rare) for word, cells in (common | rare).items()
    ]
    return Puzzle(grid=grid, targets=tuple(targets), spec=spec, generator=generator)
