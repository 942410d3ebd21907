"""Translates the interface's text through gettext."""

import gettext

from game.engine.limits import InputError

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short message whose meaning depends on where it stands."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message for the catalogue, where it is stored now and translated when shown."""
    return message


def explain(error: Exception) -> str:
    """An error's message in the interface's language."""
    if not isinstance(error, InputError):
        return str(error)
    values = {name: explain(v) if isinstance(v, Exception) else v for name, v in error.values.items()}
    return _(error.message).format_map(values) if values else _(error.message)
