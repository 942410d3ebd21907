"""Sets aside the words that no board of the spec could hold, before any is placed."""

from typing import NamedTuple

from game.engine import reasons
from game.engine.generation.frame import Frame
from game.engine.generation.request import Request, is_tiled
from game.engine.generation.sizes import first_frame, is_sized, largest_frame, longest_word
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.puzzle import BLANK
from game.engine.rng import Rng
from game.engine.words import SHORTEST_UNIQUE

# Drawing from a random part of a huge list is just as fair, and keeps the work in proportion to the board.
_LARGEST_POOL = 2 * MAX_WORDS


class Shortlist(NamedTuple):
    listed: list[str]
    secrets: list[str]
    # The words that cannot be placed, each with the reason.
    refused: dict[str, str]


def shortlist(request: Request, rng: Rng) -> Shortlist:
    entries = request.entries
    limit = longest_word(request.spec, _roomiest_frame(request))
    listed, secrets, refused = words = Shortlist([], [], {})
    for word, entry in entries.items():
        if len(word) > limit:
            refused[word] = reasons.TOO_LONG.format(letters=f"{len(word):,}", limit=f"{limit:,}")
        else:
            (secrets if entry.secret else listed).append(word)
    if len(listed) > _LARGEST_POOL:
        listed[:] = rng.shuffled(listed)[:_LARGEST_POOL]
    if is_tiled(request.spec):
        for word, host in _nested_words(listed + secrets).items():
            (secrets if entries[word].secret else listed).remove(word)
            refused[word] = reasons.NESTED.format(word=quoted(entries[host].word))
    return words


def _roomiest_frame(request: Request) -> Frame:
    """The largest board that may be used, or a smaller one on which no word is too long either."""
    spec, message = request.spec, len(request.message)
    frame = first_frame(spec)
    if not is_sized(spec):
        longest = max(map(len, request.entries), default=0)
        if longest > longest_word(spec, frame) or message > frame.area:
            frame = largest_frame(spec)
    if message > frame.area:
        raise InputError(
            "the hidden message has {letters:,} letters, but the board has {cells:,} cells",
            letters=message,
            cells=frame.area,
        )
    return frame


def _nested_words(words: list[str]) -> dict[str, str]:
    """The words that can be read inside another, forwards or backwards, each with that other."""
    nested, hosts = {}, BLANK
    for word in sorted(words, key=len, reverse=True):
        at = max(hosts.find(word), hosts.find(word[::-1])) if len(word) >= SHORTEST_UNIQUE else -1
        if at < 0:
            hosts += word + BLANK
        else:
            nested[word] = hosts[hosts.rfind(BLANK, 0, at) + 1 : hosts.find(BLANK, at)]
    return nested
