"""Translates text through gettext, into the language in use."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from game.engine.limits import InputError
from game.text.languages import CATALOGUES, SOURCE_LANGUAGE, languages, system_language

_interface_language = SOURCE_LANGUAGE
_block_language: ContextVar[str | None] = ContextVar("block_language", default=None)


def use_language(code: str | None) -> None:
    """Sets the language for every thread. None, or a language that is not shipped, means the system's."""
    global _interface_language
    _interface_language = code if code and code in languages() else system_language()


def current_language() -> str:
    return _block_language.get() or _interface_language


@contextmanager
def in_language(code: str | None) -> Iterator[None]:
    """Translates into this language inside the block, in this thread only.

    With None, or a language that is not shipped, the block keeps the language that was in use as it began.
    """
    with _block_language.set(code if code in languages() else current_language()):
        yield


def language_name(code: str) -> str:
    """What a shipped language calls itself, such as "Español"."""
    with in_language(code):
        # Translators: write the name of your own language, as a menu would show it.
        return pgettext("this language", "English")


def _(message: str) -> str:
    # gettext answers an empty message with the catalogue's header.
    return _catalogue(current_language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(current_language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short message whose meaning depends on where it stands."""
    return _catalogue(current_language()).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message for the catalogue without translating it. Pass it to `_` when it is shown."""
    return message


def explain(error: Exception) -> str:
    """An error's message in the language in use."""
    if not isinstance(error, InputError):
        return str(error)
    values = {name: explain(v) if isinstance(v, Exception) else v for name, v in error.values.items()}
    return _(error.message).format_map(values) if values else _(error.message)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
