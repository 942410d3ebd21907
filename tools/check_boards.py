"""Check many boards with the naive checker: across packs, hard lists, rules, sizes and options.

Usage: python -m tools.check_boards [--boards 10000] [--seed 0]
"""

import argparse
import random
import sys
from collections import Counter

from game.content.packs import load_pack, pack_names
from game.engine.directions import DIRECTIONS, LEVELS, PATH_RULES
from game.engine.generation import SHAPES, build
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.engine.rude import LANGUAGES, rude_words
from tests.support.naive import problems
from tests.support.word_lists import HARD_LISTS


def random_spec(dice: random.Random) -> Spec:
    path, level = dice.choice(PATH_RULES), dice.choice(LEVELS)
    from_pack, sized = dice.random() < 0.7, dice.random() < 0.5
    if from_pack:
        entries = load_pack(dice.choice(pack_names())).entries
    else:
        entries = tuple(map(Entry, dice.choice(list(HARD_LISTS.values()))))
    has_filler = (path, level) != ("snake", "hard")
    return Spec(
        entries=entries,
        kind="pack" if from_pack else "list",
        seed=dice.getrandbits(32),
        level=level,
        path=path,
        rows=dice.randint(4, 20) if sized else None,
        cols=dice.randint(4, 20) if sized else None,
        language=dice.choice(LANGUAGES),
        directions=tuple(dice.sample(DIRECTIONS, 2)) if path == "line" and dice.random() < 0.1 else (),
        shape=dice.choice(SHAPES) if dice.random() < 0.1 else "",
        message="Well done, class!" if has_filler and dice.random() < 0.1 else "",
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the board guarantees on many boards.")
    parser.add_argument("--boards", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    dice = random.Random(options.seed)
    tally: Counter[str] = Counter()
    while tally["boards"] < options.boards:
        spec = random_spec(dice)
        try:
            puzzle = build(spec)
        except InputError:
            tally["refused"] += 1
            continue
        found = problems(puzzle, rude_words(spec.language))
        if build(spec) != puzzle:
            found.append("a second build gave another board")
        tally.update(boards=1, words=len(puzzle.targets), faulty=bool(found))
        for problem in found:
            print(f"{problem}: {spec}", file=sys.stderr)
    print(
        f"{tally['boards']:,} boards with {tally['words']:,} words: {tally['faulty']:,} faulty."
        f" {tally['refused']:,} other specs were refused as impossible."
    )
    return 1 if tally["faulty"] else 0


if __name__ == "__main__":
    sys.exit(main())
