"""Freezes the game for this system and packs it in dist/: `python -m tools.release`."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import TITLE, __version__
from game.commands import PROGRAM
from tools.release import ROOT, branding
from tools.release.licences import NOTICES

DIST = ROOT / "dist"
FOLDER = DIST / PROGRAM


def main() -> None:
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "build.spec"]
    if subprocess.call(freeze, cwd=ROOT):
        version = (ROOT / ".python-version").read_text().strip()
        sys.exit(f"PyInstaller failed: see its message above. Releases are built with Python {version}.")
    system, pack = {"win32": ("windows", pack_windows), "darwin": ("macos", pack_macos)}.get(
        sys.platform, ("linux", pack_linux)
    )
    archive = pack(DIST / f"{PROGRAM}-{__version__}-{system}-{platform.machine().lower()}")
    print(f"{archive} ({archive.stat().st_size / 2**20:.1f} MiB)")


def pack_linux(stem: Path) -> Path:
    show_licences()
    shutil.copy(branding.ICON, FOLDER / f"{PROGRAM}.png")
    for name in (f"{PROGRAM}.desktop", "add-to-menu.sh"):
        shutil.copy(Path(__file__).with_name(name), FOLDER)
    return Path(shutil.make_archive(str(stem), "gztar", DIST, PROGRAM, owner="root", group="root"))


def pack_windows(stem: Path) -> Path:
    show_licences()
    return Path(shutil.make_archive(str(stem), "zip", DIST, PROGRAM))


def pack_macos(stem: Path) -> Path:
    """The bundle is signed, so nothing is added to it; ditto keeps the links that the signature covers."""
    archive = stem.with_name(f"{stem.name}.zip")
    subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / f"{TITLE}.app", archive], check=True)
    return archive


def show_licences() -> None:
    (FOLDER / "_internal" / NOTICES).rename(FOLDER / NOTICES)


if __name__ == "__main__":
    main()
