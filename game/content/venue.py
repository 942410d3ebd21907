"""A venue's folder: its own lists, one TOML file each, with a picture and a fact for each word."""

from copy import replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.packs import Pack, add_pack
from game.content.pictures import Picture, add_pictures, picture, picture_for, picture_ids
from game.content.venue_toml import Mistakes, read_table, valid_fields
from game.content.worlds import world_ids
from game.engine.languages import LANGUAGES
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.puzzle import Entry, Spec
from game.engine.words import letters_of
from game.text.fonts import missing_script
from game.text.translation import N_, _

KIOSK_FILE = "kiosk.toml"
MIN_WORDS = 3
MAX_LETTERS = 15
MAX_FACT = 160
MAX_TITLE = 40
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_DEFAULT_WORLD, _DEFAULT_COVER = "meadow", "museum"
_TEXT = N_("{name} must be text in quotes")

Title = Annotated[
    str,
    Meta(min_length=1, max_length=MAX_TITLE, description=N_("{name} must be 1 to 40 characters in quotes")),
]


class WordRow(Struct, kw_only=True, omit_defaults=True):
    word: Annotated[str, Meta(description=_TEXT)]
    # A file in the folder, or the id of one of the game's pictures.
    picture: Annotated[str, Meta(description=_TEXT)] = ""
    fact: Annotated[
        str, Meta(max_length=MAX_FACT, description=N_("{name} must be at most 160 characters in quotes"))
    ] = ""


class _ListFile(Struct, kw_only=True):
    title: Title
    language: Annotated[str, Meta(description=_TEXT)] = "en"
    # One of the game's worlds, or a world's folder inside the venue's.
    world: Annotated[str, Meta(description=_TEXT)] = _DEFAULT_WORLD
    words: Annotated[
        list[dict[str, Any]],
        Meta(
            min_length=MIN_WORDS,
            max_length=MAX_WORDS,
            description=N_("{name} must be 3 to 1,000 sections, each headed [[words]]"),
        ),
    ]


class Exhibit(Struct, frozen=True):
    """What is shown when a word is found."""

    word: str
    picture: Picture | None
    fact: str


class VenueList(Struct, frozen=True):
    path: Path
    pack: Pack
    exhibits: dict[str, Exhibit]  # by board letters

    @property
    def cover(self) -> Picture:
        pictures = (exhibit.picture for exhibit in self.exhibits.values() if exhibit.picture)
        return next(pictures, None) or picture(_DEFAULT_COVER)

    def spec(self, side: int) -> Spec:
        """A square board of this list's words, enlarged if need be so that each of them can come up."""
        side = max(side, *map(len, self.exhibits))
        pack = self.pack
        return Spec(
            kind="pack",
            entries=pack.entries,
            title=pack.title,
            language=pack.language,
            pack=pack.name,
            rows=side,
            cols=side,
        )

    def offer(self) -> None:
        """Makes `load_pack` and `picture_for` answer for this list."""
        add_pack(self.pack)
        add_pictures(self.pack.name, {exhibit.word: exhibit.picture for exhibit in self.exhibits.values()})


def read_venue(folder: Path, mistakes: list[str]) -> tuple[VenueList, ...]:
    """The folder's lists, in the order of their files' names. Use them only if no mistake was added."""
    files = sorted(folder.glob("*.toml", case_sensitive=False))
    # macOS leaves hidden companions beside the files that it copies to a stick.
    paths = [path for path in files if not path.name.startswith(".") and path.name != KIOSK_FILE]
    if not paths:
        Mistakes(mistakes, folder).add(
            _("it holds no list: a list is a .toml file") if folder.is_dir() else _("there is no such folder")
        )
    lists = (_read_list(path, Mistakes(mistakes, path)) for path in paths)
    return tuple(filter(None, lists))


def check_word(word: str, language: str) -> str:
    """Its board letters. Raises InputError if a kiosk cannot use the word."""
    letters = letters_of(word, language=language)
    check_drawable(word)
    if len(letters) > MAX_LETTERS:
        raise InputError(
            "it has {count} letters; the limit is {limit}", count=len(letters), limit=MAX_LETTERS
        )
    return letters


def check_drawable(text: str) -> None:
    if script := missing_script(text):
        raise InputError("the fonts cannot show {script}, in {text}", script=script, text=quoted(text))


def _read_list(path: Path, mistakes: Mistakes) -> VenueList | None:
    table = read_table(path, mistakes)
    if table is None:
        return None
    file = replace(_ListFile(title=path.stem, words=[]), **valid_fields(table, _ListFile, mistakes))
    with mistakes.caught():
        check_drawable(file.title)
    if file.language not in LANGUAGES:
        mistakes.add(_("language must be one of {known}").format(known=", ".join(LANGUAGES)))
        file.language = "en"
    world = _world(path.parent, file.world, mistakes)
    exhibits: dict[str, Exhibit] = {}
    for number, row in enumerate(file.words, 1):
        place = _("word {number}, {word}").format(number=number, word=quoted(str(row.get("word", ""))))
        _add_exhibit(exhibits, row, path.parent, file.language, mistakes.within(place))
    entries = tuple(Entry(exhibit.word) for exhibit in exhibits.values())
    pack = Pack(f"venue-{path.stem}", file.title, entries, world, _DEFAULT_COVER, file.language)
    return VenueList(path, pack, exhibits)


def _add_exhibit(
    exhibits: dict[str, Exhibit], table: dict[str, Any], folder: Path, language: str, mistakes: Mistakes
) -> None:
    fields = valid_fields(table, WordRow, mistakes)
    row, shown = WordRow(**{"word": ""} | fields), None
    with mistakes.caught():
        check_drawable(row.fact)
    with mistakes.caught():
        shown = _picture(folder, row.picture) if row.picture else picture_for(row.word, language=language)
    if "word" in fields:
        with mistakes.caught():
            letters = check_word(row.word, language)
            if letters in exhibits:
                raise InputError("it has the same letters as {word}", word=quoted(exhibits[letters].word))
            exhibits[letters] = Exhibit(row.word, shown, " ".join(row.fact.split()))


def _picture(folder: Path, name: str) -> Picture:
    if name in picture_ids():
        return picture(name)
    if not name.lower().endswith(PICTURE_SUFFIXES):
        raise InputError(
            "the picture {name} is neither a PNG, JPEG or SVG file nor one of the game's own",
            name=quoted(name),
        )
    path = _inside(folder, name)
    if not path.is_file():
        raise InputError("there is no file {name} in the folder", name=quoted(name))
    return picture(str(path))


def _world(folder: Path, name: str, mistakes: Mistakes) -> str:
    """A shipped world's id, or the absolute path of the venue's own."""
    if name in world_ids():
        return name
    with mistakes.caught():
        if (_inside(folder, name) / "scenery.toml").is_file():
            return str(_inside(folder, name))
        raise InputError(
            "world must be a folder here that holds a scenery.toml, or one of {known}",
            known=", ".join(world_ids()),
        )
    return _DEFAULT_WORLD


def _inside(folder: Path, name: str) -> Path:
    """The resolved path. Raises InputError if it is outside the folder, which must work when copied."""
    if not name.isprintable() or not (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
        raise InputError("{name} is outside the venue's folder", name=quoted(name))
    return path
