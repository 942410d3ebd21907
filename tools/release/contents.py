"""What is left out of an executable. `--self-test` fails if the game needs any of it."""

import subprocess
from pathlib import Path

UNUSED_MODULES = [
    # Found through optional imports in libraries, whenever they happen to be installed.
    *("numpy", "setuptools", "pkg_resources", "fontTools", "charset_normalizer", "pycparser", "yaml"),
    *("tkinter", "unittest", "pydoc", "readline", "curses", "sqlite3"),
    # The game uses no network, and a .docx file needs only zlib. This leaves out OpenSSL.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
    # `platform` works without it, and under Wine 8 it ends the program.
    "_wmi",
    # reportlab imports Pillow, though the printouts have no pictures.
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk"),
]

# Every Linux desktop has these, and its graphics drivers fail to load beside an older copy.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")


def is_shipped(destination: str) -> bool:
    return not Path(destination).name.startswith(_SYSTEM_LIBRARIES)


def stripped(entry: tuple[str, str, str], work: Path) -> tuple[str, str, str]:
    """A Linux library without its symbols. Stripping can break one that a wheel's repair tool has patched."""
    destination, source, kind = entry
    if kind not in ("BINARY", "EXTENSION") or "site-packages" in Path(source).parts:
        return entry
    copy = work / "stripped" / destination
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "-o", copy, source], check=True)
    return destination, str(copy), kind
