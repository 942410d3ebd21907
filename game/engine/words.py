"""From a word as it was typed to the letters that a board holds."""

import re
import unicodedata

from game.engine.limits import InputError

MIN_LETTERS = 2
HUNT_MIN_LETTERS = 4
# Two letters turn up together by chance on any board, so only longer words must be unique.
SHORTEST_UNIQUE = 3

# Spaces, hyphens, apostrophes and full stops, with the look-alikes and invisibles that editors put in.
_LEFT_OUT = re.compile("[\\s.'`´ʹʼ‘’′\\-\u00ad\u200b-\u200d\u2010-\u2015\u2060\u2212\ufeff]")
_GREEK_ACCENTS = re.compile("(?<=[Α-Ω])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+")
# Й and Ї are letters in their own right, so Cyrillic keeps its marks; only Ё is commonly written plain.
_PLAIN_ACCENTS = re.compile("(?<=[A-ZÆØΑ-Ω])[\u0300-\u036f]+|(?<=\u0415)\u0308")
_PLAIN_SPELLINGS = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H"}
)


def fold(text: str, plain: bool = False) -> str:
    """Text as a board would hold it, whether or not every character is a letter."""
    if text.isascii() and text.isalpha():
        return text.upper()
    capitals = unicodedata.normalize("NFD", _LEFT_OUT.sub("", text).upper().replace("ẞ", "SS"))
    capitals = _GREEK_ACCENTS.sub(r"\1", capitals)
    if plain:
        capitals = _PLAIN_ACCENTS.sub("", capitals).translate(_PLAIN_SPELLINGS)
    return unicodedata.normalize("NFC", capitals)


def letters_of(word: str, plain: bool = False) -> str:
    """The letters of a word. Raises InputError, with the reason alone, if no board can hold it."""
    letters = fold(word, plain)
    if letters and not letters.isalpha():
        raise InputError(_why_not_a_letter(next(char for char in letters if not char.isalpha())))
    if len(letters) < MIN_LETTERS:
        raise InputError("it has fewer than two letters")
    return letters


def _why_not_a_letter(char: str) -> str:
    category = unicodedata.category(char)
    if category.startswith("N"):
        return f"it has a digit ({char})"
    if category.startswith("M"):
        return "it has a mark that does not join its letter"
    if char in "()[]":
        return "it has a bracket"
    return f"it has a symbol ({char if char.isprintable() else f'U+{ord(char):04X}'})"
