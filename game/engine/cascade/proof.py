"""Searches every order of play, to prove that a stack has no dead end and never shows a rude word."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter

from game.engine.cascade.stack import Lines, Stack, fallen
from game.engine.progress import OnProgress
from game.engine.rude import rude_words

# About a third of a millisecond of search, which is the longest that a frame waits for the interpreter.
_STATES_PER_REPORT = 8


class Prover:
    """Remembers the runs of letters that it has found clean, since most recur from one stack to the next."""

    def __init__(self, language: str, on_progress: OnProgress) -> None:
        self._rude = _both_ways(language)
        self._on_progress = on_progress
        self._clean: set[str] = set()
        self.states = 0

    def proves(self, stack: Stack, most_states: int) -> bool:
        """False if play can reach a dead end or a rude word, or more than `most_states` different wells.

        Each move removes a word, so if every well but the empty one has a move, every order ends there.
        """
        lines = Lines(stack.height)
        first = (stack.columns, tuple(word.letters for word in stack.words))
        seen, waiting = {first}, [first]
        while waiting:
            self.states += 1
            if self.states % _STATES_PER_REPORT == 0:
                self._on_progress(0)
            columns, words = waiting.pop()
            text = lines.text(columns)
            readings = list(lines.readings(text, words))
            if (words and not readings) or len(seen) > most_states or not self._is_clean(text, words):
                return False
            for taken, slots in readings:
                at = words.index(taken)
                after = (fallen(columns, slots), words[:at] + words[at + 1 :])
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
        return True

    def _is_clean(self, text: str, words: tuple[str, ...]) -> bool:
        for run in set(text.split()) - self._clean:
            if self._rude.isdisjoint(_pieces(len(run))(run)):
                self._clean.add(run)
            elif self._is_rude_outside(run, words):
                return False
        return True

    def _is_rude_outside(self, run: str, words: tuple[str, ...]) -> bool:
        """A rude word may lie wholly inside a listed word, such as GRASS, while that word is in one piece."""
        spans = _spans(len(run))
        listed = [span for span in spans if run[span] in words or run[span][::-1] in words]
        return any(
            not any(word.start <= span.start and span.stop <= word.stop for word in listed)
            for span in spans
            if run[span] in self._rude
        )


@cache
def _both_ways(language: str) -> frozenset[str]:
    words = rude_words(language)
    return words | {word[::-1] for word in words}


@cache
def _spans(length: int) -> list[slice]:
    return [slice(start, stop) for stop in range(length + 1) for start in range(stop - 1)]


@cache
def _pieces(length: int) -> Callable[[str], tuple[str, ...]]:
    """A function that gives every piece of two letters or more of a run this long."""
    # The two empty slices make the result a tuple however short the run is.
    return itemgetter(slice(0), slice(0), *_spans(length))
