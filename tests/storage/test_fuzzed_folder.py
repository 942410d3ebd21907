"""Whatever happens to a stored file, it opens as something that can be shown, or is kept aside unchanged."""

import json
import random
from pathlib import Path

import pytest

from game.scenes.common import launch as ways_in
from game.session.games import Games
from game.storage.store import Store
from tests.support.damage import damaged_copies

RELEASED = Path(__file__).parent / "released" / "format-1"
FILES = sorted(path.relative_to(RELEASED) for path in RELEASED.rglob("*.json*"))
ODD_VALUES = [
    0,
    -1,
    1,
    3,
    41,
    2**40,
    "",
    "x",
    "line",
    "snake",
    "hunt",
    "arcade",
    True,
    False,
    None,
    [],
    {},
    [[0, 0]],
]


def with_odd_values(content, count):
    """Still JSON, with one value changed: damage that gets past the parser."""
    rng = random.Random(1)
    for _ in range(count):
        whole = part = json.loads(content.splitlines()[0] if content.count(b'"format"') > 1 else content)
        while True:
            key = rng.choice(list(part)) if isinstance(part, dict) else rng.randrange(len(part))
            if not (isinstance(part[key], dict | list) and part[key] and rng.random() < 0.9):
                break
            part = part[key]
        part[key] = rng.choice(ODD_VALUES)
        yield json.dumps(whole).encode()


@pytest.mark.parametrize("name", FILES, ids=str)
def test_damage_is_told_of_or_harmless(launch, tmp_path, name):
    game, original, refused = launch(size=(800, 600)), (RELEASED / name).read_bytes(), 0
    for number, content in enumerate([*damaged_copies(original, 60), *with_odd_values(original, 120)]):
        path = tmp_path / str(number) / name
        path.parent.mkdir(parents=True)
        path.write_bytes(content)
        store = game.shell.store = Store(tmp_path / str(number))
        game.shell.change(store.settings)
        store.records.all()
        store.lists.all()
        game.shell.games = Games(store)
        for saved in Games(store).unfinished():
            ways_in.resume(game.shell, saved)
        kept = [aside.read_bytes() for aside in store.disk.folder.glob("kept/*")]
        assert kept == [content] * len(store.disk.notices)
        refused += len(kept)
        store.disk.notices.clear()
        game.frame()
        game.shell.scenes.reset()
        store.disk.close()
    assert refused > 30
