import io
from types import SimpleNamespace

import pytest

import game.commands
from game.cli import main


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.content.catalog.fresh_seed", lambda: 11)

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(arguments)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def windows(monkeypatch):
    """What each window would have been opened with."""
    opened = []
    window = SimpleNamespace(run=lambda **arguments: opened.append(SimpleNamespace(**arguments)) or 0)
    monkeypatch.setattr(game.commands, "window", window, raising=False)
    return opened
