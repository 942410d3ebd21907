"""A walk through the game with everything large: the history, the board and the list."""

import os
import random
from pathlib import Path

import msgspec
import pygame

from game.content.dictionary import load_dictionary
from game.engine import generate
from game.engine.state import Start
from game.scenes.common import launch
from game.session.session import Session
from game.storage.store import Store
from tests.support.games import pack_start
from tests.support.records import record
from tests.support.studio_tour import paste


def some_words(count: int) -> list[str]:
    return random.sample([word.lower() for word in load_dictionary().common if len(word) <= 10], count)


def large_start(side: int, words: int) -> Start:
    return Start("relaxed", generate(some_words(words), side, side, seed=random.getrandbits(32)))


def store_records(folder: Path, count: int) -> None:
    history = [
        record(os.urandom(8).hex(), seconds=random.uniform(30, 600), pack="ocean") for _ in range(count)
    ]
    folder.mkdir(exist_ok=True)
    (folder / "records.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(history))


def store_unfinished(folder: Path, count: int) -> None:
    store = Store(folder)
    for _ in range(count):
        Session(store, pack_start(seed=random.getrandbits(32)))
    store.disk.close()


def heavy_tour(game):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    yield "menu"
    for choices in (["more"], ["back", "daily-puzzle"], ["back", "records"], ["statistics"]):
        mouse.choose(*choices)
        yield choices[-1]
    launch.play(game.shell, large_start(40, 200))
    yield "play"
    for target in game.state.unfound[:100]:
        mouse.trace(target.cells)
    keys.press("hint")
    yield "half-done"
    mouse.solve()
    game.await_results()
    yield "results"
    mouse.choose("Menu", "Studio", "New list")
    paste(game, "\n".join(some_words(1000)))
    yield "editor"
    keys.type("xylophone,")
    game.finish_jobs()
    keys.press("z", pygame.KMOD_CTRL)
    game.finish_jobs()
    yield "typed"
    mouse.choose("Answers")
    yield "answers"
    mouse.choose("Print")
    yield "print"
