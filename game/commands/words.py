"""The player's own words, from wherever the command line gives them."""

from collections.abc import Sequence

from game.commands.console import tell
from game.engine.checking import quoted
from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.storage.word_lists import WordList, read_word_list

_FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".xlsx", ".docx")


def gather_words(typed: Sequence[str], file: str | None, opened: WordList | None = None) -> WordList | None:
    """The words of the lists and then the typed ones, or None if none were given."""
    for word in typed:
        # Full stops are left out of words, so a file's name would quietly become one.
        if word == "-" or word.lower().endswith(_FILE_ENDINGS):
            raise InputError(f"{quoted(word)} looks like a file, not a word: put --words before it")
    lists = [words for words in (opened, None if file is None else read_word_list(file)) if words]
    for words in lists:
        for note in words.notes:
            tell(f"note: {note}")
    entries = [entry for words in lists for entry in words.entries]
    entries += [Entry(word.strip()) for several in typed for word in several.split(",") if word.strip()]
    if typed and not entries:
        raise InputError("the words given are empty")
    return WordList(lists[0].title if lists else "", tuple(entries)) if entries else None
