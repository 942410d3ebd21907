import configparser
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from unittest.mock import patch

import pygame
import pytest
from PIL import Image

from tools.release import ROOT, branding
from tools.release.licences import write_notices


def test_the_notices_cover_what_was_frozen_and_nothing_else(tmp_path):
    text = write_notices(tmp_path, [pygame.__file__, None]).read_text(encoding="utf-8")
    for part in ("GNU LESSER GENERAL", "Sam Lantinga", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT"):
        assert part in text
    assert f"\npygame-ce {pygame.__version__}\n" in text
    assert "\npytest " not in text


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH_ORIG": "/mine"}])
def test_the_users_own_library_path_is_restored(own):
    with patch.dict(os.environ, {"LD_LIBRARY_PATH": "/bundle/_internal"} | own, clear=True):
        runpy.run_module("tools.release.restore_library_path")
        assert os.environ.get("LD_LIBRARY_PATH") == ("/mine" if own else None)


@pytest.mark.parametrize("name", ["icon.ico", "icon.icns"])
def test_an_icon_holds_small_and_large_sizes(tmp_path, name):
    with Image.open(branding.write_icon(tmp_path / name)) as icon:
        assert {32, 256} <= {size[0] * (size[2:] or [1])[0] for size in icon.info["sizes"]}


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_menu_entry_points_at_the_unpacked_folder(tmp_path):
    folder = tmp_path / 'my "100%" games'
    shutil.copytree(ROOT / "tools" / "release", folder)
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "applications" / "word-search-studio.desktop")
    command = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\")
    assert shlex.split(command) == [str(folder / "word-search-studio")]
