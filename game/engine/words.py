"""Turns a word as it was typed into the letters that a board holds, and those into small letters."""

import re
import unicodedata

from game.engine import languages, reasons
from game.engine.limits import InputError

MIN_LETTERS = 2
HUNT_MIN_LETTERS = 4
# Two letters turn up together by chance on any board, so only longer words must be unique.
SHORTEST_UNIQUE = 3

# Notes in brackets, spaces and punctuation, with the look-alikes and invisibles that editors put in.
_LEFT_OUT = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]"
    "|[\\s.,:;!?¡¿…·\u037e\u0387\"«»‹›“”„‚'`´ʹʼ‘’′\\-\u00ad\u200b-\u200d\u2010-\u2015\u2060\u2212\ufeff]"
)
# Greek capitals take no accent but the diaeresis, and an acute on a Cyrillic vowel only shows the stress.
_STRESS_MARKS = re.compile(
    "(?:(?<=[Α-Ω])|(?<=[АЕИОУЫЭЮЯІЄ])(?=\u0308?\u0301))(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+"
)
# Й and Ї are letters in their own right, so Cyrillic keeps its marks; only Ё is commonly written plain.
_ACCENTS = re.compile("(?<=[A-ZÆØΑ-Ω])[\u0300-\u036f]+|(?<=\u0415)\u0308")
_LETTER_WITH_MARKS = re.compile(".[\u0300-\u036f]*")
_UNJOINED = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H", "ẞ": "SS"}
)
_SIGMA_AT_END = re.compile(r"Σ\b")
# Kept by plain letters in every language, because N in its place makes another word, such as ANO of año.
_ALWAYS_OWN = "Ñ"


def fold(text: str, plain: bool = False, language: str = "") -> str:
    """Text as a board would hold it, whether or not every character is a letter."""
    rules = languages.language(language)
    if rules.capitals:
        text = unicodedata.normalize("NFC", text).translate(str.maketrans(rules.capitals))
    if text.isascii() and text.isalpha():
        return text.upper()
    decomposed = unicodedata.normalize("NFD", _LEFT_OUT.sub("", text).upper())
    upper = unicodedata.normalize("NFC", _STRESS_MARKS.sub(r"\1", decomposed))
    if not plain:
        return upper
    own = rules.alphabet + _ALWAYS_OWN
    return "".join(
        rules.plain.get(letter) or (letter if letter in own else without_accents(letter))
        for letter in _LETTER_WITH_MARKS.findall(upper)
    )


def capitals(text: str, language: str = "") -> str:
    """Text in a language's capitals, with its spaces and punctuation."""
    return text.translate(str.maketrans(languages.language(language).capitals)).upper()


def without_accents(upper: str) -> str:
    """Capitals with every accent dropped, even from a language's own letters."""
    stripped = _ACCENTS.sub("", unicodedata.normalize("NFD", upper))
    return unicodedata.normalize("NFC", stripped.translate(_UNJOINED))


def letters_of(word: str, plain: bool = False, language: str = "") -> str:
    """The letters of a word. Raises InputError, with the reason alone, if no board can hold it."""
    letters = fold(word, plain, language)
    if letters and not letters.isalpha():
        raise _not_a_letter(next(char for char in letters if not char.isalpha()))
    if len(letters) < MIN_LETTERS:
        raise InputError(reasons.TOO_SHORT)
    return letters


def spellings(word: str, language: str = "") -> list[str]:
    """The ways in which a grid may write a word, from the most exact to the one with no accents."""
    exact = fold(word, language=language)
    if exact.isascii() and word.isascii():
        return [exact]
    ways = (
        exact,
        fold(word.replace("ß", "ẞ"), language=language),
        exact.replace("ẞ", "SS"),
        fold(word, True, language),
        fold(word),
        fold(word, True),
        without_accents(exact),
    )
    return list(dict.fromkeys(ways))


def small_letters(letters: str, language: str = "", typed: str = "") -> str:
    """One small letter for each capital. Where a capital has two (σ and ς, i and ı), `typed` decides."""
    smalls = {capital: small for small, capital in languages.language(language).capitals.items()}
    # str.lower turns İ into two characters.
    usual = "".join([smalls.get(letter) or letter.lower()[0] for letter in letters])
    typed = unicodedata.normalize("NFC", _LEFT_OUT.sub("", _SIGMA_AT_END.sub("ς", typed)))
    typed = "".join(filter(str.isalpha, typed))
    if len(typed) != len(letters):
        return usual
    return "".join(
        char if char != letter and char.upper() == letter else small
        for char, letter, small in zip(typed, letters, usual, strict=True)
    )


def _not_a_letter(char: str) -> InputError:
    category = unicodedata.category(char)
    if category.startswith("N"):
        return InputError(reasons.DIGIT, character=char)
    if category.startswith("M"):
        return InputError(reasons.LOOSE_MARK)
    if char in "()[]":
        return InputError(reasons.BRACKET)
    shown = char if char.isprintable() else f"U+{ord(char):04X}"
    return InputError(reasons.SYMBOL, character=shown)
