"""Counts faulty boards of each kind, using a checker that shares no code with the generator.

Usage: python -m tools.check_boards [KIND ...] [--boards 10000] [--seed 0]
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from copy import replace

from game.content.dictionary import load_dictionary
from game.content.packs import load_pack, pack_names
from game.engine.directions import DIRECTIONS, LEVELS, PATH_RULES
from game.engine.generation import SHAPES, build
from game.engine.generation.hunt import build_hunt
from game.engine.languages import LANGUAGES
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Puzzle, Spec
from tests.support.naive import problems, rude_list, rudeness
from tests.support.word_lists import FOREIGN_LISTS, HARD_LISTS, RISKY_MESSAGES


def lines(dice: random.Random) -> Spec:
    directions = tuple(dice.sample(DIRECTIONS, 2)) if dice.random() < 0.1 else ()
    return replace(_any_words(dice), level=dice.choice(LEVELS), directions=directions)


def snakes(dice: random.Random) -> Spec:
    return replace(_any_words(dice), path="snake", level=dice.choice(("easy", "intermediate")))


def tiled(dice: random.Random) -> Spec:
    return replace(_any_words(dice), path="snake", level="hard")


def hunts(dice: random.Random) -> Spec:
    path, level = dice.choice(PATH_RULES), dice.choice(LEVELS)
    # A Hunt of the standard size is the best of many boards, so most are given a size to save time.
    side = dice.randint(4, 7 if path == "snake" else 12) if dice.random() < 0.95 else None
    return Spec(kind="hunt", seed=dice.getrandbits(32), path=path, level=level, rows=side, language="en")


def messages(dice: random.Random) -> Spec:
    return replace(dice.choice((lines, snakes))(dice), message=dice.choice(RISKY_MESSAGES))


def unnamed(dice: random.Random) -> Spec:
    words = dice.sample(dice.choice(list(FOREIGN_LISTS.values())), dice.randint(4, 12))
    return Spec(
        entries=tuple(map(Entry, words)),
        seed=dice.getrandbits(32),
        path=dice.choice(PATH_RULES),
        level=dice.choice(LEVELS),
        plain=dice.random() < 0.3,
    )


KINDS: dict[str, Callable[[random.Random], Spec]] = {
    kind.__name__: kind for kind in (lines, snakes, tiled, hunts, messages, unnamed)
}


def _any_words(dice: random.Random) -> Spec:
    """A pack or an awkward list in any named language, at times with a size or a shape."""
    spec = Spec(seed=dice.getrandbits(32), language=dice.choice(LANGUAGES))
    if dice.random() < 0.8:
        spec = replace(spec, kind="pack", entries=load_pack(dice.choice(pack_names())).entries)
    else:
        spec = replace(spec, entries=tuple(map(Entry, dice.choice(list(HARD_LISTS.values())))))
    if dice.random() < 0.3:
        spec = replace(spec, rows=dice.randint(4, 16), cols=dice.randint(4, 16))
    return replace(spec, shape=dice.choice(SHAPES)) if dice.random() < 0.1 else spec


def _build(spec: Spec) -> Puzzle:
    return build_hunt(spec, load_dictionary()) if spec.kind == "hunt" else build(spec)


def count_faults(kind: str, boards: int, seed: int) -> Counter[str]:
    dice, tally = random.Random(seed), Counter[str]()
    while tally["boards"] < boards:
        spec = KINDS[kind](dice)
        try:
            puzzle = _build(spec)
        except InputError:
            tally["refused"] += 1
            continue
        # A Hunt lists whatever can be read, so its words need not be unique.
        found = list((rudeness if kind == "hunts" else problems)(puzzle, rude_list(spec.language)))
        if tally["boards"] % 20 == 0 and _build(spec) != puzzle:
            found.append("a second build gave another board")
        tally.update(boards=1, faulty=int(bool(found)))
        for problem in found:
            print(f"{problem}: {spec}", file=sys.stderr)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the board guarantees on many boards.")
    parser.add_argument("kinds", nargs="*", choices=KINDS, help="default: all")
    parser.add_argument("--boards", type=int, default=10_000, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    faulty = 0
    for kind in options.kinds or KINDS:
        tally = count_faults(kind, options.boards, options.seed)
        faulty += tally["faulty"]
        print(
            f"{kind}: {tally['faulty']:,} faulty in {tally['boards']:,}; {tally['refused']:,} refused",
            flush=True,
        )
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
