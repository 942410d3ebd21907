"""The `packs` command."""

from game.commands import SUCCESS
from game.commands.console import emit
from game.content.packs import load_pack, pack_names


def run() -> int:
    width = max(map(len, pack_names()))
    packs = map(load_pack, pack_names())
    emit(
        "".join(
            f"{pack.name:<{width}}  {pack.title} ({len(pack.entries)} words)\n" for pack in packs
        ).encode()
    )
    return SUCCESS
