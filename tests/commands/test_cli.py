import io
import os
import re
import shlex
import subprocess
import sys
from doctest import testfile as run_examples
from pathlib import Path

import pytest

from game import __version__
from game.commands.console import progress

ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs" / "commands.md"


def process(*arguments, flags=(), env=None, **more):
    command = [sys.executable, *flags, "-m", "game", *arguments]
    more.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, cwd=ROOT, env=os.environ | (env or {}), stderr=subprocess.PIPE, **more)


def test_no_command_opens_the_window(cli, windows):
    cli()
    cli("--fullscreen", "--kiosk-config", "k.toml")
    assert [(w.kiosk, w.kiosk_config, w.fullscreen) for w in windows] == [
        (False, None, False),
        (True, Path("k.toml"), True),
    ]


def test_window_options_work_before_or_after_the_command(cli, windows):
    cli("--data-dir", "mine", "--fullscreen", "play")
    cli("play", "--data-dir", "mine", "--fullscreen")
    assert [(window.data_dir, window.fullscreen) for window in windows] == [(Path("mine"), True)] * 2


@pytest.mark.parametrize("arguments", [["mak"], ["--kiosk", "play"], ["packs", "extra"], ["--data-dir"]])
def test_a_bad_command_line_gets_one_line(cli, arguments):
    result = cli(*arguments)
    assert (result.status, len(result.err.splitlines())) == (2, 1)


def test_control_characters_never_reach_the_terminal(cli):
    assert "ne\\x1bwt" in cli("make", "toad", "ne\x1bwt").err


def test_the_version():
    assert process("--version").stdout.split()[-1].decode() == __version__


@pytest.mark.parametrize("arguments", [["make", "--words", "-"], ["solve", "-", "newt"]])
def test_make_and_solve_load_nothing_heavy(arguments):
    result = process(*arguments, flags=["-X", "importtime"], input=b"newt\n")
    assert (result.returncode, b"msgspec" in result.stderr) == (0, True)
    assert not re.search(rb"pygame|reportlab", result.stderr)


def test_output_is_utf_8_whatever_the_locale():
    words = "σκύλος\nγάτα2".encode()
    result = process("make", "--words", "-", input=words, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert "σκύλος" in result.stdout.decode()
    assert "γάτα2" in result.stderr.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument")
def test_a_closed_pipe_ends_the_program_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = process("make", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_job_shows_progress_only_on_a_terminal(monkeypatch, terminal):
    class Screen(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setattr("sys.stderr", screen := Screen())
    monkeypatch.setattr("game.commands.console._PROGRESS_SECONDS", 0)
    with progress("Making boards") as on_progress:
        on_progress(0.5)
    assert ("Making boards… 50%" in screen.getvalue()) == terminal


def test_the_manuals_commands_work(cli, windows):
    Path("spellings.txt").write_text("because\nfriend\nisland\nwhich")
    Path("grid.txt").write_text("CAT\nOXE\nWLS")
    commands = re.findall(
        r"^\$ word-search-studio(.*)\n((?:[^$`\n].*\n|\n)*)", MANUAL.read_text("utf-8"), re.M
    )
    assert len(commands) > 10
    for command, shown in commands:
        result = cli(*shlex.split(command, comments=True))
        assert result.status == 0, command
        assert not shown or result.out == shown


def test_the_manuals_python_examples_work():
    failed, attempted = run_examples(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
