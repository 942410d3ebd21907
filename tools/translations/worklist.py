"""A TOML file of messages for a translator to fill in, and merging it into a catalogue."""

import hashlib
import json
import tomllib
from collections.abc import Iterator
from copy import copy

from babel.messages import Catalog, Message

from tools.translations.checks import counts_of_form, fault_in, forms


def key_of(message: Message) -> str:
    """A short name that stays the same for as long as the English does."""
    return hashlib.sha256(repr((message.context, forms(message.id))).encode()).hexdigest()[:7]


def listing(messages: list[Message], catalogue: Catalog) -> Iterator[str]:
    """The file's lines: each message's place, notes and English as comments, then its key and translation."""
    examples = [", ".join(map(str, counts_of_form(catalogue, n)[:4])) for n in range(catalogue.num_plurals)]
    yield f"# {len(messages)} messages. A list holds the forms for these counts: {' | '.join(examples)}"
    for message in messages:
        path, line = message.locations[0]
        notes = [f"context: {message.context}"] if message.context else []
        yield "\n# " + "; ".join([f"{path}:{line}", *notes, " ".join(message.auto_comments)]).rstrip("; ")
        yield f"# {_toml(message.id)}"
        yield f"{key_of(message)} = {_toml(message.string or '')}"


def merge(text: str, catalogue: Catalog) -> list[str]:
    """Puts the file's sound translations into the catalogue, and returns the faults of the others."""
    messages = {key_of(message): message for message in catalogue if message.id}
    refusals = []
    for key, translation in tomllib.loads(text).items():
        if key not in messages:
            refusals.append(f"{key}: no message has this key; its English may have changed")
        elif any(forms(translation)):
            message, candidate = messages[key], copy(messages[key])
            candidate.string, candidate.flags = translation, message.flags - {"fuzzy"}
            if fault := fault_in(candidate, catalogue):
                refusals.append(f"{key}: {forms(message.id)[0]!r}: {fault}")
            else:
                message.string = forms(translation) if message.pluralizable else forms(translation)[0]
                message.flags = candidate.flags
    return refusals


def _toml(text: object) -> str:
    return json.dumps(text, ensure_ascii=False)
