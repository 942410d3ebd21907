"""The `journey` command, and the level that --journey names."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from game.commands import SUCCESS, options
from game.commands.console import emit, tell
from game.content.journey import level_start
from game.content.levels import level_ids, level_named
from game.content.world_words import worlds_with_words
from game.engine.limits import InputError
from game.engine.modes import solo_list_modes
from game.engine.state import Start
from game.session.games import Games
from game.storage.store import Store, data_folder
from game.text.translation import _, current_language


def run(format: str, data_dir: Path | None) -> int:
    store = Store(data_folder(data_dir))
    with closing(store.disk):
        Games(store).unfinished()
        stars = store.progress.value.stars
    for notice in store.disk.notices:
        tell(notice)
    levels = [
        {
            "id": id,
            "mode": recipe.mode,
            "stars": stars.get(id, 0),
            "name": recipe.name,
            "twists": recipe.twists,
        }
        for id in level_ids()
        for recipe in [level_named(id).recipe]
    ]
    if format == "json":
        emit(f"{json.dumps(levels, indent=2)}\n".encode())
    else:
        lines = (
            f"{each['id']:<11} {each['mode']:<8} {each['stars']}  {_(str(each['name']))}\n" for each in levels
        )
        emit("".join(lines).encode())
    return SUCCESS


def start_for(args: Namespace) -> Start:
    """The level's own board."""
    options.refuse(args, set(options.given(args)) - {"--language"}, "--journey")
    if args.language and not worlds_with_words(args.language):
        raise InputError("the Journey has no words in the language {code}", code=args.language)
    return level_start(level_named(args.journey), args.language or current_language())


def printed_level(args: Namespace) -> Start:
    """Raises InputError unless the level is one board with a list, for one player."""
    start = start_for(args)
    if start.mode not in solo_list_modes():
        raise InputError(
            "{level} is a {mode} level, which cannot be printed", level=args.journey, mode=start.mode
        )
    return start
