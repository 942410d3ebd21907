"""Finds missing and faulty translations."""

import gettext
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message

from game.text.fonts import missing_script
from tools.translations import catalogues

# The game splits these at their commas, and picks a month or a day by its position.
_NAME_LISTS = ("January, ", "Jan, ", "Mon, ")


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's or a translation's plural forms. One without a plural has a single form."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def fault_in(message: Message, catalogue: Catalog) -> str | None:
    """What is wrong with a message's translation, if anything."""
    sources, translations = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translations):
        return "it is not translated"
    wanted = catalogue.num_plurals if message.pluralizable else 1
    if len(translations) != wanted:
        return f"it has {len(translations)} forms, and needs {wanted}"
    for index, translation in enumerate(translations):
        allowed = [_fields(sources[-1])]
        # A form that is used for 1 alone may leave the number out, as the English singular may.
        if message.pluralizable and counts_of_form(catalogue, index) == [1]:
            allowed.append(_fields(sources[0]))
        if _fields(translation) not in allowed:
            return f"its placeholders must be {' '.join(sorted(allowed[0] or ())) or 'none'}"
        if script := missing_script(translation):
            return f"the fonts cannot show {script}"
        if sources[0].startswith(_NAME_LISTS) and translation.count(",") != sources[0].count(","):
            return f"it needs {sources[0].count(',') + 1} names, with commas between them"
    return None


def faults(path: Path, template: Catalog) -> Iterator[str]:
    """Everything wrong with the .po file at `path` and with its compiled copy."""
    catalogue = catalogues.updated(path, template)
    for message in catalogue:
        if message.id and (fault := fault_in(message, catalogue)):
            yield f"{path.name}: {forms(message.id)[0]!r}: {fault}"
    binary = path.with_suffix(".mo")
    if not binary.exists() or _table(binary.read_bytes()) != _table(
        catalogues.compiled(catalogues.read(path))
    ):
        yield f"{binary.name} does not match {path.name}: run `python -m tools.translations update`"


def counts_of_form(catalogue: Catalog, index: int) -> list[int]:
    """The numbers up to 200 that take this plural form."""
    form_of = gettext.c2py(catalogue.plural_expr)
    return [count for count in range(201) if form_of(count) == index]


def _fields(text: str) -> set[str] | None:
    """A text's placeholders, or None if its braces do not pair up."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return None
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, conversion in parts
        if name is not None
    }


def _table(binary: bytes) -> dict[object, str]:
    """A compiled catalogue's translations and plural rule, without the dates and versions in its header."""
    translations = gettext.GNUTranslations(BytesIO(binary))
    return vars(translations)["_catalog"] | {"": translations.info()["plural-forms"]}
