"""A pseudo-language: English with accents and 40% longer, which shows untranslated and ill-fitting text."""

import gettext
import math
import re
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from unittest.mock import patch

from babel.messages import Catalog

from tools.translations.catalogues import compiled
from tools.translations.checks import forms
from tools.translations.messages import extract

_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_FIELD_OR_WORD = re.compile(r"\{[^{}]*\}|([A-Za-z]{2,})")


@contextmanager
def pseudo_language():
    """Takes the place of the English catalogue, so that the boards keep their English words."""
    catalogue = _catalogue()
    with patch("game.text.translation._catalogue", lambda code: catalogue):
        yield


def is_translated(text, ignoring=()):
    """Whether a text drawn in the pseudo-language came wholly from the catalogue."""
    return not untranslated_words(text, ignoring)


def untranslated_words(text, ignoring=()):
    """The words without an accent, apart from those in `ignoring`, such as a puzzle's words."""
    ignored = {word.casefold() for phrase in ignoring for word in _words(phrase)}
    return [word for word in _words(text) if word.isascii() and word.casefold() not in ignored]


def pseudo(message):
    return _FIELD_OR_WORD.sub(lambda match: _lengthened(match[1]) if match[1] else match[0], message)


def _lengthened(word):
    return word.translate(_ACCENTS) + "ø" * math.ceil(0.4 * len(word))


def _words(text):
    return re.findall(r"[^\W\d_]{2,}", text)


@cache
def _catalogue():
    catalogue = Catalog("en", fuzzy=False)
    for message in extract():
        if message.id:
            texts = tuple(map(pseudo, forms(message.id)))
            catalogue.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    return gettext.GNUTranslations(BytesIO(compiled(catalogue)))
