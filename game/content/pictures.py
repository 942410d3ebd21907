"""The pictures, which all languages share, and the picture that shows a word."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.data_files import WORDS, convert_field, mistake_in, read_json, read_toml
from game.engine.words import fold
from game.system.paths import ASSETS

type Moves = Literal["swim", "walk", "fly", "stand", "float"]
type Faces = Literal["left", "right", "front"]

COLOUR_FONT = ASSETS / "fonts" / "pictures.ttf"
_PICTURES = ASSETS / "pictures.json"


class Picture(Struct, frozen=True):
    id: str
    char: str  # one character, the same in both fonts
    moves: Moves
    faces: Faces  # in the colour font

    @property
    def file(self) -> Path | None:
        """The file of a venue's own picture, which has no character and has its absolute path as its id."""
        return None if self.char else Path(self.id)


# By pack, and then by letters.
_added: dict[str, dict[str, Picture | None]] = {}


class _PictureRow(Struct, forbid_unknown_fields=True):
    char: Annotated[str, Meta(min_length=1, max_length=1)]
    moves: Moves = "stand"
    faces: Faces = "front"
    sequence: str = ""  # only tools/build_fonts.py uses it


class _WordsFile(Struct, forbid_unknown_fields=True):
    words: dict[str, str]
    packs: dict[str, dict[str, str]] = {}


def picture_ids() -> tuple[str, ...]:
    return tuple(_rows())


@cache
def picture(id: str) -> Picture:
    """The picture with this id. Raises KeyError if there is none."""
    if Path(id).is_absolute():
        return Picture(id, "", "stand", "front")
    row = convert_field(_PICTURES, id, _rows()[id], _PictureRow)
    return Picture(id, row.char, row.moves, row.faces)


def add_pictures(pack: str, by_word: dict[str, Picture | None]) -> None:
    """Sets the pictures of a pack that is not shipped."""
    _added[pack] = {fold(word): shown for word, shown in by_word.items()}


def picture_for(word: str, pack: str = "", language: str = "en") -> Picture | None:
    """The picture that shows this very word, in the sense that it has in the named pack."""
    if pack in _added:
        return _added[pack].get(fold(word))
    id = _ids_by_letters(pack, language).get(fold(word))
    return picture(id) if id else None


@cache
def _rows() -> dict[str, object]:
    """Each picture's row by id. The file is JSON, since the first frame needs it and TOML is slow."""
    return read_json(_PICTURES, dict[str, object])


@cache
def _ids_by_letters(pack: str, language: str) -> dict[str, str]:
    file = _words_file(language)
    if pack and pack not in file.packs:
        return _ids_by_letters("", language)
    return {fold(word): id for word, id in (file.words | file.packs.get(pack, {})).items()}


@cache
def _words_file(language: str) -> _WordsFile:
    """A language that has only a rude list has no folder, and so no pictures."""
    path = WORDS / language / "pictures.toml"
    if not path.parent.is_dir():
        return _WordsFile({})
    file = read_toml(path, _WordsFile)
    tables = {"words": file.words} | {f"packs.{pack}": table for pack, table in file.packs.items()}
    for name, table in tables.items():
        for word, id in table.items():
            if id and id not in _rows():
                raise mistake_in(path, f"{name}.{word}: there is no picture called {id!r}")
    return file
