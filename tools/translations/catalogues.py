"""Reads, writes and compiles a language's catalogue."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import TITLE, __version__

_HEADER = f"# {TITLE}'s interface. docs/languages.md says how to work on this file."


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(path: Path, template: Catalog) -> Catalog:
    """The catalogue at `path`, or a new one, holding exactly the template's messages."""
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def save(path: Path, catalogue: Catalog) -> None:
    """Writes the .po file, and compiles it to the .mo file beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def _new(language: str) -> Catalog:
    catalogue = Catalog(language, header_comment=_HEADER, project=TITLE, version=__version__, fuzzy=False)
    # Spanish, French and Portuguese have a third form for whole millions, which the game never counts.
    if catalogue.num_plurals == 3 and "1000000" in catalogue.plural_expr:
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({catalogue.plural_expr} != 0);")]
    return catalogue
