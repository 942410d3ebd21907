"""One file with the licence of everything in an executable."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from game import TITLE
from game.system.paths import ASSETS
from tools.release import ROOT

NOTICES = "LICENCES.txt"

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|LGPL", re.IGNORECASE)


def write_notices(folder: Path, sources: Iterable[str | None]) -> Path:
    """`sources` are the files that were frozen, which show what libraries went in."""
    sections = [
        (TITLE, [ROOT / "LICENSE"]),
        *((f"Assets: {path.stem}", [path]) for path in sorted((ASSETS / "licences").iterdir())),
        (f"Python {platform.python_version()}", [_python_licence()]),
        ("SDL and the other native libraries", [Path(__file__).with_name("native-libraries.txt")]),
        *_libraries({Path(source).resolve() for source in sources if source}),
    ]
    rule = "=" * 79
    parts = []
    for title, files in sections:
        if not files:
            sys.exit(f"{title} is in the build, but its licence cannot be found.")
        parts += [f"{rule}\n{title}\n{rule}", *(file.read_text("utf-8", "replace").strip() for file in files)]
    (folder / NOTICES).write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    return folder / NOTICES


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _libraries(frozen: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    for library in sorted(metadata.distributions(), key=lambda library: library.name.lower()):
        files = {file: Path(str(file.locate())).resolve() for file in library.files or ()}
        # Every executable starts with PyInstaller's loader.
        if library.name == "pyinstaller" or not frozen.isdisjoint(files.values()):
            texts = [path for file, path in files.items() if _is_licence(file)]
            yield f"{library.name} {library.version}", texts


def _is_licence(file: metadata.PackagePath) -> bool:
    # pygame-ce keeps its licence with its manual, and not in its metadata.
    is_placed_so = file.parts[0].endswith(".dist-info") or "docs" in file.parts
    return is_placed_so and bool(_LICENCE_NAME.search(str(file)))
