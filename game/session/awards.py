"""The feats of a finished game, and what a player's progress adds up to."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from game.content.clues import picture_of, words_language
from game.content.levels import level_ids
from game.content.rewards import Achievement, rewards
from game.content.world_words import AlbumEntry, world_words
from game.content.worlds import LEVELS_PER_WORLD, world_ids
from game.engine.generation.request import is_tiled
from game.engine.modes import rules_of
from game.engine.stars import has_won, stars_earned
from game.engine.state import Find, State
from game.storage.progress import Progress
from game.storage.records import Record
from game.storage.standings import streak

_LANGUAGE = "language-"


def feats_of(state: State, records: list[Record], today: date) -> dict[str, int]:
    """A finished game's feats, without those that are 0. `records` includes this game's own."""
    start, spec = state.start, state.puzzle.spec
    feats: dict[str, int] = {
        f"played-{start.mode}": state.words_found > 0,
        "bonus-words": len(state.bonus_words),
        "people": start.people,
        _LANGUAGE + words_language(spec): state.words_found > 0,
    }
    if has_won(state):
        feats |= {
            f"won-{start.mode}": 1,
            f"beat-{start.rival_name}": start.rival,
            f"won-{spec.path}": 1,
            "tiles": is_tiled(spec),
            "fog": state.twists.fog,
            "message": bool(spec.message),
            "own-list": start.puzzle.spec.kind == "list",
            "perfect-letters": len(spec.permitted) * state.puzzle.rows if all(stars_earned(state)) else 0,
            "streak": max(1, streak(records, today)) if start.daily else 0,
        }
    feats |= rules_of(start).feats(state)
    return {name: int(value) for name, value in feats.items() if value}


def pictures_of(state: State, finds: Iterable[Find]) -> list[str]:
    """The album's pictures for those finds that a person made."""
    start, spec = state.start, state.puzzle.spec
    words = (find.target.word for find in finds if find.player < start.people)
    pictures = filter(None, (picture_of(word, spec) for word in words))
    return [picture.id for picture in pictures if picture.id in album_ids()]


def album_page(world: str, language: str = "en") -> tuple[AlbumEntry, ...]:
    return world_words(world, language).album


@cache
def album_ids() -> frozenset[str]:
    """The ids of the album's pictures, which are the same in every language."""
    return frozenset(entry.picture.id for world in world_ids() for entry in album_page(world))


def star_count(progress: Progress) -> int:
    return sum(progress.stars.values())


def next_level(progress: Progress) -> str:
    """The first level that is not finished, or at the end, the first that lacks a star."""
    for wanted in (1, 3):
        if level := next((id for id in level_ids() if progress.stars.get(id, 0) < wanted), None):
            return level
    return level_ids()[-1]


def open_levels(progress: Progress) -> tuple[str, ...]:
    """Every level up to the one after the furthest that is finished."""
    ids = level_ids()
    furthest = max((index for index, id in enumerate(ids) if progress.stars.get(id)), default=-1)
    return ids[: furthest + 2]


def tallies(progress: Progress) -> dict[str, int]:
    collected = set(progress.pictures)
    pages = ({entry.picture.id for entry in album_page(world)} for world in world_ids())
    return progress.feats | {
        "stars": star_count(progress),
        "levels": sum(map(bool, progress.stars.values())),
        "bosses": sum(bool(progress.stars.get(f"{w}-{LEVELS_PER_WORLD}")) for w in world_ids()),
        "pictures": len(collected),
        "pages": sum(page <= collected for page in pages),
        "languages": sum(name.startswith(_LANGUAGE) for name in progress.feats),
    }


def earned(progress: Progress) -> list[Achievement]:
    counts = tallies(progress)
    return [each for each in rewards().achievements if counts.get(each.tally, 0) >= each.least]
