import sys

import pytest

from game.ui.desktop import show

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no opener to stand in for")


@pytest.mark.parametrize("status", [0, 3])
def test_the_opener_gets_the_path_as_one_argument(tmp_path, monkeypatch, status):
    monkeypatch.setenv("PATH", str(tmp_path))
    path = tmp_path / "-a $b; c.pdf"
    assert not show(path)
    for name in ("open", "xdg-open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho opened > "$1"\nexit {status}\n')
        (tmp_path / name).chmod(0o755)
    assert show(path) == (status == 0)
    assert path.read_text() == "opened\n"
