"""Sets the project up in .venv, then starts the game or runs a task.

    python3 tools/run.py [GAME ARGUMENTS]
    python3 tools/run.py test [PYTEST ARGUMENTS]
    python3 tools/run.py lint
    python3 tools/run.py build

Only the standard library is used, in syntax that an older Python 3 can read, so that it gets a clear refusal.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 14)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "tools" / "release" / "constraints.txt"


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        sys.exit("Word Search Studio needs Python " + needed + " or newer, and this is Python " + found + ".")
    if arguments and arguments[0] in TASKS:
        return TASKS[arguments[0]](arguments[1:])
    return play(arguments)


def play(arguments):
    install()
    # It runs in the caller's folder, where the files in the arguments are; -P imports nothing from there.
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    # exec lets signals reach the game. Windows has no exec, but sends Ctrl+C to both processes.
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def test(arguments):
    install("test")
    return run([PYTHON, "-m", "pytest", "--numprocesses=2", *arguments])


def lint(arguments):
    refuse_any(arguments)
    install("lint")
    checks = [
        [PYTHON, "-m", "ruff", "check", ".", "build.spec"],
        [PYTHON, "-m", "ruff", "format", "--check", ".", "build.spec"],
        [PYTHON, "-m", "mypy"],
        [SCRIPTS / "lint-imports"],
    ]
    failed = [check for check in checks if run(check)]
    return 1 if failed else 0


def build(arguments):
    refuse_any(arguments)
    install("build", pins=CONSTRAINTS)
    return run([PYTHON, "-m", "tools.release"])


TASKS = {"test": test, "lint": lint, "build": build}


def refuse_any(arguments):
    if arguments:
        sys.exit("This task takes no arguments, and was given: " + " ".join(arguments))


def install(extra=None, pins=None):
    """Installs the project and one group of extras, unless that was done for the same requirements."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (pins.read_bytes() if pins else b"")
    digest = hashlib.sha256(wanted).hexdigest()
    stamp = VENV / ("installed-" + (extra or "game"))
    usable = is_venv_usable()
    if usable and stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing libraries into " + str(VENV) + ". This is done once.", file=sys.stderr, flush=True)
    if not usable:
        create_venv()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--constraint", pins.relative_to(ROOT)] if pins else []
    # The game's own output may be piped, and its input may be a list of words: pip gets neither.
    if run([*pip, "--editable", ".[" + extra + "]" if extra else "."], stdin=subprocess.DEVNULL, stdout=2):
        sys.exit("The libraries could not be installed: see pip's message above. Set-up needs the network.")
    stamp.write_text(digest)


def is_venv_usable():
    """False if its Python was removed, or if it was made for another folder or another version of Python."""
    stamp = VENV / "made-for"
    return PYTHON.exists() and stamp.exists() and stamp.read_bytes() == folder_and_version()


def folder_and_version():
    return bytes(ROOT) + b"\n%d.%d" % sys.version_info[:2]


def create_venv():
    if run([sys.executable, "-m", "venv", "--clear", VENV], stdin=subprocess.DEVNULL, stdout=2):
        sys.exit("No virtual environment could be made. On Debian or Ubuntu: sudo apt install python3-venv")
    (VENV / "made-for").write_bytes(folder_and_version())


def run(command, **streams):
    return subprocess.call([str(part) for part in command], cwd=ROOT, **streams)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
