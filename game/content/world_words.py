"""Each world's words in one language, with their riddles, album facts and hidden messages."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.content.data_files import WORDS, convert_field, mistake_in, read_toml
from game.content.pictures import Picture, picture, picture_ids
from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.engine.words import letters_of

type _Text = Annotated[str, Meta(min_length=1)]


class AlbumEntry(Struct, frozen=True):
    word: str
    picture: Picture
    fact: str


class WorldWords(Struct, frozen=True):
    world: str
    language: str
    name: str
    cover: str  # a picture's id
    entries: tuple[Entry, ...]  # without clues, so that a list shows the words
    riddles: dict[str, str]  # by Entry.word
    album: tuple[AlbumEntry, ...]
    messages: tuple[str, ...]


class _AlbumRow(Struct, forbid_unknown_fields=True):
    picture: str
    fact: _Text


class _WorldFile(Struct, forbid_unknown_fields=True):
    name: _Text
    cover: str
    messages: tuple[_Text, ...]
    riddles: dict[str, object]
    album: dict[str, object]


@cache
def worlds_with_words(language: str = "en") -> tuple[str, ...]:
    """The ids of the worlds that have words in this language, in alphabetical order."""
    return tuple(sorted(path.stem for path in (WORDS / language / "worlds").glob("*.toml")))


@cache
def world_words(world: str, language: str = "en") -> WorldWords:
    return read_world_words(WORDS / language / "worlds" / f"{world}.toml", language)


def read_world_words(path: Path, language: str) -> WorldWords:
    """Raises InputError, naming the file and the field, if the file has a mistake."""
    file = read_toml(path, _WorldFile)
    riddles = {word: _riddle(path, word, value) for word, value in file.riddles.items()}
    album = tuple(_album_entry(path, word, value, riddles) for word, value in file.album.items())
    for number, message in enumerate(file.messages):
        _require_letters(path, f"messages[{number}]", message)
    cover = _picture(path, "cover", file.cover).id
    entries = tuple(Entry(word) for word in riddles)
    return WorldWords(path.stem, language, file.name, cover, entries, riddles, album, file.messages)


def _riddle(path: Path, word: str, value: object) -> str:
    field = f"riddles.{word}"
    _require_letters(path, field, word)
    riddle = convert_field(path, field, value, str)
    if not riddle or word.casefold() in riddle.casefold():
        raise mistake_in(path, f"{field}: it needs a riddle that does not hold the word")
    return riddle


def _album_entry(path: Path, word: str, value: object, riddles: dict[str, str]) -> AlbumEntry:
    field = f"album.{word}"
    if word not in riddles:
        raise mistake_in(path, f"{field}: the word is not under [riddles]")
    row = convert_field(path, field, value, _AlbumRow)
    return AlbumEntry(word, _picture(path, f"{field}.picture", row.picture), row.fact)


def _picture(path: Path, field: str, id: str) -> Picture:
    if id not in picture_ids():
        raise mistake_in(path, f"{field}: there is no picture called {id!r}")
    return picture(id)


def _require_letters(path: Path, field: str, text: str) -> None:
    try:
        letters_of(text)
    except InputError as error:
        raise mistake_in(path, f"{field}: {error}") from None
