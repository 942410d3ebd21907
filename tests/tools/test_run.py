import pytest

from tools import run


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """Moves the script to an empty project, and lists the modules that it would have run."""
    ran = []

    def pretend(command, **streams):
        ran.append(command[2])
        run.VENV.mkdir(exist_ok=True)
        run.PYTHON.touch()
        return 0

    (tmp_path / "pyproject.toml").write_text("first")
    venv = tmp_path / ".venv"
    for name, value in {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "run": pretend}.items():
        monkeypatch.setattr(run, name, value)
    return ran


def test_it_sets_up_once_and_again_when_the_requirements_change(commands):
    run.main(["test"])
    run.main(["test"])
    (run.ROOT / "pyproject.toml").write_text("second")
    run.main(["test"])
    assert commands == ["venv", "pip", "pytest", "pytest", "pip", "pytest"]


def test_a_moved_project_gets_a_new_environment(commands, monkeypatch):
    run.install()
    elsewhere = run.ROOT / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / "pyproject.toml").write_text("first")
    monkeypatch.setattr(run, "ROOT", elsewhere)
    run.install()
    assert commands == ["venv", "pip", "venv", "pip"]


def test_another_python_gets_a_new_environment(commands, monkeypatch):
    run.install()
    monkeypatch.setattr("sys.version_info", (3, 99, 0))
    run.install()
    assert commands == ["venv", "pip", "venv", "pip"]


def test_a_failed_installation_is_named_and_tried_again(commands, monkeypatch):
    run.install()
    with monkeypatch.context() as offline, pytest.raises(SystemExit, match="could not be installed"):
        offline.setattr(run, "run", lambda *_, **__: 1)
        run.install("test")
    run.install("test")
    assert commands == ["venv", "pip", "pip"]


def test_an_old_python_is_told_what_is_needed(commands, monkeypatch):
    monkeypatch.setattr("sys.version_info", (3, 13, 4))
    with pytest.raises(SystemExit, match=r"needs Python 3\.14 or newer, and this is Python 3\.13"):
        run.main([])
    assert commands == []
