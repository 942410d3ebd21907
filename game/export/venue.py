"""Writes one of the Studio's lists as a list for a venue's folder."""

import json

from game.content.pictures import picture_for
from game.content.venue import MAX_FACT, MAX_TITLE, MIN_WORDS, WordRow, check_drawable, check_word
from game.engine.limits import MAX_WORDS, InputError
from game.engine.puzzle import Entry, Spec
from game.export.venue_choices import VenueChoices
from game.text.translation import explain


def venue_rows(spec: Spec, choices: VenueChoices) -> tuple[list[WordRow], dict[str, str]]:
    """The words that a kiosk can use, and for each of the others, why not."""
    rows: dict[str, WordRow] = {}
    left_out = {}
    for entry in spec.entries:
        try:
            row = _row(entry, spec.language or "en", choices)
            check_drawable(row.fact)
            rows.setdefault(check_word(entry.word, spec.language), row)
        except InputError as error:
            left_out[entry.word] = explain(error)
    return list(rows.values()), left_out


def list_toml(title: str, language: str, world: str, rows: list[WordRow]) -> bytes:
    """Raises InputError unless a kiosk could read the result."""
    if not MIN_WORDS <= len(rows) <= MAX_WORDS:
        raise InputError("a kiosk's list needs from 3 to 1,000 words that it can use")
    check_drawable(title)
    sections = [_pairs(title=_shortened(title, MAX_TITLE), language=language, world=world)]
    sections += ["[[words]]\n" + _pairs(word=row.word, picture=row.picture, fact=row.fact) for row in rows]
    return "\n".join(sections).encode()


def _row(entry: Entry, language: str, choices: VenueChoices) -> WordRow:
    """The entry's row. Its clue serves as its fact unless another was chosen."""
    own = picture_for(entry.word, language=language)
    return WordRow(
        word=entry.word,
        picture=choices.pictures.get(entry.word) or (own.id if own else ""),
        fact=_shortened(choices.facts.get(entry.word, entry.clue), MAX_FACT),
    )


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"


def _pairs(**values: str) -> str:
    # A JSON string is a TOML string, except that TOML also needs DEL escaped.
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items() if value)
    return "".join(lines).replace("\x7f", "\\u007f")
