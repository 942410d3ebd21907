"""Builds the Hunt dictionary, assets/words/common.txt and rare.txt, from Debian's `scowl` package.

Run it from the checkout: python -m tools.build_dictionary
"""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from game.engine.dictionary import Dictionary
from game.engine.rude import rude_words
from game.system.paths import ASSETS

LABELS = Path(__file__).parent / "dictionary_labels"

# SCOWL's sizes run from 10, the commonest words, to 95. Much of size 35 is unfair to ask for (ABET, AVOW),
# so its everyday words are picked by label.
COMMON_SIZE = 20
FAMILIAR_SIZE = 35
RARE_SIZE = 70
SHARED_SPELLING = ("english",)
EVERY_SPELLING = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")

# SCOWL keeps abbreviations in other files; capitals and apostrophes mark names and possessives.
PLAYABLE = re.compile("[a-z]{4,15}")
INFLECTIONS = ("S", "ED", "ING")
DERIVATIONS = (*INFLECTIONS, "ER", "ERS", "Y", "IES", "IER", "IEST")
# Stems that no innocent word holds, so that compounds go too.
RUDE_STEMS = re.compile(
    "FUCK|CUNT|BITCH|WHORE|PORN|SLUT|BASTARD|^BUGGER|^SHIT|^PISS|MASTURB|ORGASM|^VAGIN|^VULV|CLITOR|SODOM"
    "|^EROT|[OU]EROTI|VOYEUR|NYMPHOM|EDOPHIL|NECROPHIL|^INCEST|SADOMAS|^GODDAM|^NEGRO"
)


def read_scowl(folder: Path, spellings: Iterable[str], largest_size: int) -> set[str]:
    return {
        word.upper()
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest_size
        for word in path.read_text(encoding="utf-8").split()
        if PLAYABLE.fullmatch(word)
    }


def read_label(name: str) -> set[str]:
    _heading, _, words = (LABELS / f"{name}.txt").read_text(encoding="ascii").partition("\n")
    return set(words.upper().split())


def add_ending(word: str, ending: str) -> str:
    """A word with an ending, by the regular rules of English spelling."""
    if re.search("[^AEIOU]Y$", word) and ending != "ING":
        return word[:-1] + ("IES" if ending == "S" else "I" + ending.removeprefix("I"))
    if ending == "S":
        return word + ("ES" if word.endswith(("S", "X", "Z", "CH", "SH")) else "S")
    if re.fullmatch("[^AEIOU]*[AEIOU][^AEIOUWXY]", word):
        return word + word[-1] + ending
    return word.removesuffix("E") + ending


def with_endings(words: set[str], endings: Iterable[str]) -> set[str]:
    return words | {add_ending(word, ending) for ending in endings for word in words}


def build(scowl: Path) -> Dictionary:
    rude = with_endings(read_label("banned") | rude_words("en"), DERIVATIONS) - read_label("innocent")
    known = read_scowl(scowl, EVERY_SPELLING, RARE_SIZE) | read_label("modern")
    real = {word for word in known - rude if not RUDE_STEMS.search(word)}
    # A word that is spelt two ways counts in both, but neither spelling is asked for.
    everyday = read_scowl(scowl, SHARED_SPELLING, COMMON_SIZE) | (
        with_endings(read_label("familiar"), INFLECTIONS) & read_scowl(scowl, SHARED_SPELLING, FAMILIAR_SIZE)
    )
    common = (everyday & real) - with_endings(read_label("never_ask"), INFLECTIONS)
    return Dictionary(common=tuple(sorted(common)), rare=tuple(sorted(real - common)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"), help="SCOWL's folder")
    parser.add_argument("--output", type=Path, default=ASSETS / "words", help="where to write the two files")
    options = parser.parse_args()
    dictionary = build(options.scowl)
    if not dictionary.common:
        parser.error(f"no SCOWL word lists in {options.scowl}: install the scowl package")
    for tier, words in (("common", dictionary.common), ("rare", dictionary.rare)):
        (options.output / f"{tier}.txt").write_text("\n".join(words) + "\n", encoding="ascii", newline="\n")
        print(f"{tier}: {len(words):,} words")


if __name__ == "__main__":
    main()
