"""PyInstaller's recipe for Linux, Windows and macOS, which `python3 tools/run.py build` runs."""

# PyInstaller supplies the undefined names, and does not put the project on the import path.
# ruff: noqa: E402, F821

import sys
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from game import TITLE, __version__
from game.commands import PROGRAM
from tools.release import branding, contents, licences

WORK = Path(workpath)

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "game/assets"), *collect_data_files("game.engine", includes=["**/*.toml"])],
    # prism adds the folder of its native code to the import path as it runs, where no analysis can follow.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"]),
    hiddenimports=[*collect_submodules("game"), *collect_submodules("filelock"), "_cffi_backend"],
    runtime_hooks=[str(ROOT / "tools/release/restore_library_path.py")] if sys.platform == "linux" else [],
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_shipped(entry[0])]
notices = licences.write_notices(WORK, sources=[source for _, source, _ in [*analysis.pure, *files]])
files.append((notices.name, str(notices), "DATA"))
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # A windowed program has no standard output, so the commands get a console program of their own.
    programs = [
        program(
            name,
            console=console,
            icon=branding.write_icon(WORK / "icon.ico"),
            version=branding.windows_version(f"{name}.exe"),
            manifest=branding.WINDOWS_MANIFEST,
        )
        for name, console in [(TITLE, False), (PROGRAM, True)]
    ]
else:
    programs = [program(PROGRAM, console=sys.platform != "darwin")]

if sys.platform == "linux":
    files = [contents.stripped(entry, WORK) for entry in files]

folder = COLLECT(*programs, files, name=PROGRAM, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=branding.write_icon(WORK / "icon.icns"),
        bundle_identifier="game.word-search-studio",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.word-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": branding.copyright_line(),
        },
    )
