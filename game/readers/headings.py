"""What the heading of a column can mean, in the languages of the interface."""

import re
from typing import Literal

type Meaning = Literal["word", "maybe word", "clue", "secret", "number", "language", "label", ""]

_MEANINGS: dict[Meaning, str] = {
    "word": r"((spelling|vocabulary|vocab|key|target|sight) ?)?words?|word ?list|terms|vocabulary|spellings"
    r"|palabras?|vocabulario|mots?|vocabulaire|w[oö]rt(er)?|vokabeln?|palavras?|vocabulário|слов[оа]",
    # These are everyday words too, so they head the words only beside a column of clues.
    "maybe word": r"(term|answer|spelling|name|front|término|respuesta|terme|réponse|termo|resposta)s?"
    r"|begriff|antwort|термин|ответ",
    "clue": r"(clue|hint|definition|meaning|question|translation|description|back|pista|significado|pregunta"
    r"|définition|indice|traduction|dica|pergunta)s?|definici[oó]n(es)?|traducción|definição|tradução"
    r"|hinweise?|bedeutung|frage|übersetzung|подсказка|значение|определение|перевод|вопрос",
    "secret": r"secret[oa]?|geheim|секрет",
    "number": r"no|nr|n[°º]|№|num|number|id|index",
    "language": r"english|spanish|french|german|portuguese|russian|italian|español|inglés|français|anglais"
    r"|deutsch|englisch|português|inglês|русский|английский",
    "label": r"(pupil|student|item|noun|verb|adjective|adverb)s?",
}
_PATTERNS = {meaning: re.compile(pattern) for meaning, pattern in _MEANINGS.items()}


def meaning_of(heading: str) -> Meaning:
    """Ignores case, decoration and asides: "Clue (optional):" means "clue"."""
    name = " ".join(heading[:60].partition("(")[0].replace("_", " ").split()).strip("\"'“”*:.# ").lower()
    return next((meaning for meaning, pattern in _PATTERNS.items() if pattern.fullmatch(name)), "")


def names_words(heading: str) -> bool:
    return meaning_of(heading) in ("word", "clue")
