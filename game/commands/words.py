"""The player's own words, from wherever the command line gives them."""

from collections.abc import Iterable, Sequence

from game.commands.console import tell
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry
from game.engine.words import fold
from game.readers.notes import Note, Reading, WordList
from game.text.translation import _
from game.text.wording import number_text

_FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".xlsx", ".xls", ".ods", ".docx", ".odt", ".ipuz")


def gather_words(
    typed: Sequence[str],
    file: str | None,
    reading: Reading,
    opened: WordList | None = None,
    plain: bool = False,
) -> WordList | None:
    """The words of the lists and then the typed ones, or None if none were given."""
    for word in typed:
        # Full stops are left out of words, so a file's name would quietly become one.
        if word == "-" or word.lower().endswith(_FILE_ENDINGS):
            raise InputError("{word} looks like a file, not a word: put --words before it", word=quoted(word))
    lists = [words for words in (opened, None if file is None else _read_list(file, reading)) if words]
    for words in lists:
        tell_notes(words.notes)
    entries = [entry for words in lists for entry in words.entries]
    entries += [Entry(word.strip()) for several in typed for word in several.split(",") if word.strip()]
    if typed and not entries:
        raise InputError("the words given are empty")
    tell_notes(_same_letters(entries, plain))
    return WordList(lists[0].title if lists else "", tuple(entries)) if entries else None


def tell_notes(notes: Iterable[Note]) -> None:
    for note in notes:
        tell(_("note: {note}").format(note=note))


def _read_list(file: str, reading: Reading) -> WordList:
    # The readers take a fifth of a run to load, which typed words need not wait for.
    from game.readers.detect import read_puzzle_source
    from game.readers.opening import open_file

    source = open_file(file, read_puzzle_source, reading)
    if source.grid and not source.words.entries:
        raise InputError("{file} is a grid with no list of words", file=file)
    return source.noting([Note(_("used only the words beside the grid"))] if source.grid else []).words


def _same_letters(entries: Sequence[Entry], plain: bool) -> list[Note]:
    """A note if different words have the same letters, such as "its" and "it's". A repeat gets none."""
    firsts: dict[str, str] = {}
    pairs = [(firsts.setdefault(fold(entry.word, plain), entry.word), entry.word) for entry in entries]
    twins = [(first, word) for first, word in pairs if first.lower() != word.lower()]
    if not twins:
        return []
    first, second = map(quoted, twins[0])
    note = _("{first} and {second} have the same letters, so they count once").format(
        first=first, second=second
    )
    more = _("and {count} more").format(count=number_text(len(twins) - 1))
    return [Note(f"{note} ({more})" if len(twins) > 1 else note)]
