"""Checks of the modules and libraries that the game imports only on use, which a build could lack."""

import importlib
import os
import pkgutil
import sys

import game
from game.commands.self_test.checks import require
from game.engine import generate
from game.export.formats import FORMATS, render
from game.export.printing import PrintOptions
from game.readers.files import decode


def check_printing() -> str:
    puzzle = generate(["cat", "ice cream", "γάτα"], seed=1)
    files = {format: render([puzzle], format, PrintOptions())[0][1] for format in FORMATS}
    require(files["pdf"].startswith(b"%PDF") and b"/FontFile2" in files["pdf"], "the PDF has no fonts")
    require(all(files.values()), "a file is empty")
    return f"a PDF of {len(files['pdf']):,} bytes, and {len(files) - 1} other formats"


def check_modules() -> str:
    found = [module.name for module in pkgutil.walk_packages(game.__path__, "game.")]
    loaded = [importlib.import_module(name) for name in found if name != "game.__main__"]
    require(loaded, "none can be listed")
    return f"{len(loaded)} imported"


def check_encodings() -> str:
    words = "кошка\nсобака\nлошадь\nкорова\nмедведь\nчерепаха\n"
    require(decode(words.encode("cp1251")) == words, "a Windows-1251 word list was misread")
    return "a Windows-1251 word list was read"


def check_speech() -> str:
    import prism

    # Only the library: whether a speech service runs is no fault of the installation.
    services = prism.Context().backends_count
    require(services, "its library knows no speech service")
    return f"its library knows {services} kinds of speech service"


def check_child_processes() -> str:
    folders = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    require(getattr(sys, "_MEIPASS", None) not in folders, "a viewer would load the executable's libraries")
    return "they inherit no library path from the game"
