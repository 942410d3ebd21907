"""Writing worksheets where the user asked: all of a set or none, and never over a file unasked."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.engine.limits import InputError
from game.export.printing import Format

# What each file adds to the name, and its content.
Rendered = Sequence[tuple[str, bytes]]

ENDINGS: dict[Format, str] = {"text": ".txt", "json": ".json", "csv": ".csv", "pdf": ".pdf", "svg": ".svg"}

_LONGEST_NAME = 50
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def safe_name(title: str) -> str:
    """A file name, without an ending, that every system accepts and that cannot leave its folder."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", title))
    name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or "word-search"
    return f"{name}-puzzle" if _WINDOWS_DEVICE.fullmatch(name) else name


def free_path(folder: Path, title: str, format: Format, files: Rendered) -> Path:
    """A path named after the title, and numbered if need be, where none of the files exists yet."""
    name = safe_name(title)
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}{ENDINGS[format]}" for n in count(1))
    return next(path for path in paths if not any(map(os.path.lexists, _paths(path, files))))


def write_files(path: Path, files: Rendered, overwrite: bool = False) -> list[Path]:
    """Write each file at path, with its suffix before the ending. Returns the paths written."""
    paths = _paths(path, files)
    drafts: list[tuple[Path, Path]] = []
    claimed: list[Path] = []
    try:
        for path, (_, content) in zip(paths, files, strict=True):
            if _claim(path, overwrite):
                claimed.append(path)
            final = path.resolve()
            draft = final.with_name(f".{os.urandom(6).hex()}.tmp")
            drafts.append((draft, final))
            draft.write_bytes(content)
        # Nothing that was there before is touched until every file is complete.
        for draft, path in drafts:
            draft.replace(path)
        claimed.clear()
    except OSError as error:
        raise InputError("cannot write {path}: {reason}", path=path, reason=error.strerror) from None
    finally:
        for leftover in claimed + [draft for draft, _ in drafts]:
            with suppress(OSError):
                leftover.unlink()
    return paths


class FileInTheWay(InputError):
    """A file has that name already, and may be replaced if the user agrees."""


def _claim(path: Path, overwrite: bool) -> bool:
    """Whether the name was free. Creating the file is the only test of that which cannot be raced."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        if not path.is_file():
            raise InputError("cannot write {path}: it is not an ordinary file", path=path) from None
        if not overwrite:
            raise FileInTheWay("{path} already exists", path=path) from None
        return False
    return True


def _paths(path: Path, files: Rendered) -> list[Path]:
    return [path.parent / f"{path.stem}{suffix}{path.suffix}" for suffix, _ in files]
