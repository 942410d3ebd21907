import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.system.paths import ASSETS

ROOT = Path(__file__).parents[2]


def self_test(folder, home):
    home.mkdir()
    env = os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home), "SDL_VIDEODRIVER": "no such screen"}
    command = [sys.executable, "-m", "game", "--self-test"]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_it_passes_without_a_screen_and_leaves_the_players_data_alone(tmp_path):
    result = self_test(ROOT, tmp_path / "home")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "played a Journey level, saved, resumed and won" in result.stdout
    assert not list((tmp_path / "home").rglob("*.json*"))


def test_it_names_each_part_that_a_broken_copy_lacks(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("rare.txt", "win.ogg"))
    for name in ("worlds/reef/music.ogg", "worlds/reef/kelp.svg", "worlds/city/scenery.toml", "locale/xx.po"):
        (tmp_path / "assets" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "assets" / name).write_text("damaged")
    shutil.copy(ASSETS / "fonts/pictures-outline.ttf", tmp_path / "assets/fonts/pictures.ttf")
    (tmp_path / "prism.py").write_text("raise ImportError('no native library')")
    result = self_test(tmp_path, tmp_path / "home")
    failed = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("FAILED")]
    assert result.returncode == 1
    assert " ".join(failed) == "images: pictures: worlds: sounds: music: languages: dictionary: speech:"
    assert "kelp.svg" in result.stdout
