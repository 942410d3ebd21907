"""Why a word is not on a board. A puzzle stores the reason in English; `as_error` makes it translatable."""

import re

from game.engine.limits import InputError

_TEMPLATES: list[str] = []


def N_(template: str) -> str:
    """Registers a reason. Message catalogues are extracted from calls with this name."""
    _TEMPLATES.append(template)
    return template


TOO_SHORT = N_("it has fewer than two letters")
DIGIT = N_("it has a digit ({character})")
SYMBOL = N_("it has a symbol ({character})")
LOOSE_MARK = N_("it has a mark that does not join its letter")
BRACKET = N_("it has a bracket")
TOO_LONG = N_("it has {letters} letters, and the longest that fits this board has {limit}")
NESTED = N_("it can be read inside {word}, which a tiled board forbids")
NO_ROOM = N_("there is no room for it on this {rows}×{cols} board")
NO_CLEAN_PLACE = N_("wherever it fitted, it made a rude word or a second copy of a word")
ABSENT = N_("it is not in the grid")
NEEDS_HARDER_LEVEL = {
    (1, 0): N_("it runs down, which needs a harder level"),
    (-1, 0): N_("it runs up, which needs a harder level"),
    (1, 1): N_("it runs down-right, which needs a harder level"),
    (1, -1): N_("it runs down-left, which needs a harder level"),
    (-1, 1): N_("it runs up-right, which needs a harder level"),
    (-1, -1): N_("it runs up-left, which needs a harder level"),
}


def as_error(reason: str) -> InputError:
    """A reason split into its template and values again. Any other text is kept whole."""
    if reason in _TEMPLATES:
        return InputError(reason)
    for template in _TEMPLATES:
        if match := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.{1,300})", re.escape(template)), reason):
            return InputError(template, **match.groupdict())
    return InputError(reason)
