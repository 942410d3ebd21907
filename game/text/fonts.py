"""Which bundled font shows a text, and what none of them can show."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

from game.engine.limits import InputError, quoted
from game.engine.puzzle import Puzzle
from game.system.paths import ASSETS
from game.text.translation import N_, _

Weight = Literal["regular", "semibold", "extrabold"]

# Scripts by the first word of their characters' Unicode names. A rarer one is called by that word.
_SCRIPTS = {
    **dict.fromkeys(
        ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "BOPOMOFO", "IDEOGRAPHIC", "HALFWIDTH"),
        # Translators: this and the next few complete "the fonts cannot show {script}".
        N_("Chinese or Japanese"),
    ),
    "HANGUL": N_("Korean"),
    "ARABIC": N_("Arabic"),
    "HEBREW": N_("Hebrew"),
    "THAI": N_("Thai"),
    "CANADIAN": N_("Canadian syllabics"),
    "FULLWIDTH": N_("full-width letters"),
    "MATHEMATICAL": N_("styled letters"),
}
_PARTLY_COVERED = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER", "COMBINING")
_EMOJI = (range(0x2600, 0x27C0), range(0x2B00, 0x2C00), range(0x1F000, 0x1FB00))


def font_file(text: str, weight: Weight) -> Path:
    """Lexend if it covers all of the text, else Noto Sans, which covers all that Lexend does."""
    return _file("lexend" if _first_missing(text, "lexend") is None else "noto-sans", weight)


def missing_script(text: str) -> str | None:
    """Names the first script or character in the text that the fonts lack, in the language in use."""
    char = _first_missing(text, "noto-sans")
    return None if char is None else _script_of(char)


def require_drawable(puzzle: Puzzle) -> None:
    """Refuses a puzzle that would be drawn with boxes in place of letters."""
    texts_by_message = {
        N_("The fonts cannot show {script}, in the word {text}."): [target.word for target in puzzle.targets],
        N_("The fonts cannot show {script}, in the clue {text}."): [target.clue for target in puzzle.targets],
        N_("The fonts cannot show {script}, in the title {text}."): [puzzle.spec.title],
        N_("The fonts cannot show {script}, in the message {text}."): [puzzle.spec.message],
        N_("The fonts cannot show {script}, in the grid row {text}."): list(puzzle.shown_grid),
    }
    for message, texts in texts_by_message.items():
        for text in texts:
            # Printing composes accents, which can make a new character: = and a slash make ≠.
            if script := missing_script(text + unicodedata.normalize("NFC", text)):
                refusal = InputError(message, script=script, text=quoted(" ".join(text.split())))
                raise InputError("{refusal} They cover Latin, Greek and Cyrillic.", refusal=refusal)


def visible(text: str) -> str:
    """Text without soft hyphens, joiners and the like, which would be drawn as boxes."""
    return text if text.isprintable() else "".join(char for char in text if not is_invisible(char))


def split_at_breaks(text: str) -> list[str]:
    """The parts of a text between which a line may break. A no-break space joins its neighbours."""
    return re.findall(r"[\S\u00a0\u202f]+", text)


def is_invisible(char: str) -> bool:
    """Whether a character needs no glyph: a line break, a joiner or the like."""
    return unicodedata.category(char) in ("Cc", "Cf")


@cache
def _file(family: str, weight: Weight) -> Path:
    return ASSETS / "fonts" / f"{family}-{weight}.ttf"


@cache
def _coverage(family: str) -> frozenset[str]:
    return frozenset((ASSETS / "fonts" / f"{family}-coverage.txt").read_text(encoding="utf-8"))


def _first_missing(text: str, family: str) -> str | None:
    if text.isascii():
        return None
    covered = _coverage(family)
    return next((char for char in text if char not in covered and not is_invisible(char)), None)


def _script_of(char: str) -> str:
    if any(ord(char) in block for block in _EMOJI):
        return _("emoji")
    name = unicodedata.name(char, "")
    first_word = name.partition(" ")[0]
    if first_word in _SCRIPTS:
        return _(_SCRIPTS[first_word])
    if (" LETTER " in name or char.isalpha()) and name and first_word not in _PARTLY_COVERED:
        return first_word.title()
    return _("the character {code}").format(code=f"U+{ord(char):04X}")
