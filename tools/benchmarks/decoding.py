"""Counts the short word lists in Windows code pages that are decoded correctly.

    python -m tools.benchmarks.decoding FOLDER

FOLDER is the `annotations` folder of the npm package cldr-annotations-full, whose keywords are the words.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from game.engine.limits import InputError
from game.readers.files import decode

_LISTS = 300
_WESTERN = ("es", "fr", "de", "pt", "it", "nl")
_PAGES = dict.fromkeys(_WESTERN, "cp1252") | {"pl": "cp1250", "tr": "cp1254", "ru": "cp1251", "el": "cp1253"}


def short_lists(folder: Path, language: str, page: str) -> list[str]:
    """Draws lists of 3 to 12 words, each with a letter outside ASCII."""
    file = json.loads((folder / language / "annotations.json").read_bytes())
    keywords = {
        word for row in file["annotations"]["annotations"].values() for word in row.get("default", ())
    }
    words = sorted(w for w in keywords if w.isalpha() and w.encode(page, "replace").decode(page) == w)
    rng, lists = random.Random(1), list[str]()
    while len(lists) < _LISTS:
        if not (text := "\r\n".join(rng.sample(words, rng.randint(3, 12)))).isascii():
            lists.append(text)
    return lists


def outcome(text: str, page: str, language: str) -> str:
    try:
        return "right" if decode(text.encode(page), language) == text else "misread"
    except InputError:
        return "refused"


def main() -> None:
    named, english = Counter[str](), Counter[str]()
    for language, page in _PAGES.items():
        lists = short_lists(Path(sys.argv[1]), language, page)
        named.update(outcome(text, page, language) for text in lists)
        if language not in ("pl", "tr"):
            english.update(outcome(text, page, "en") for text in lists)
    print(f"Language named: {dict(named)}\nOn an English system, without Polish and Turkish: {dict(english)}")


if __name__ == "__main__":
    main()
