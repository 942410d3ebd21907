"""Checks that the assets load. The game plays on without some of them, so it would not show a loss."""

import tomllib
from collections.abc import Callable
from pathlib import Path

import pygame

from game.commands.self_test.checks import require
from game.content.dictionary import load_dictionary
from game.content.packs import load_pack, pack_names
from game.content.pictures import COLOUR_FONT, picture, picture_ids
from game.content.world_words import world_words, worlds_with_words
from game.content.worlds import world_ids
from game.system.paths import ASSETS
from game.text.languages import CATALOGUES, languages
from game.text.translation import language_name


def check_fonts() -> str:
    count = _load_all("fonts/*.ttf", lambda path: pygame.Font(path, 20).render("Word", True, "white"))
    return f"{count} loaded"


def check_images() -> str:
    count = _load_all("**/*.svg", lambda path: pygame.image.load_sized_svg(path, (32, 32)))
    return f"{count + _load_all('**/*.png', pygame.image.load)} drawn"


def check_pictures() -> str:
    font = pygame.Font(COLOUR_FONT, 24)
    for id in picture_ids():
        require(font.render(picture(id).char, True, "black").get_bounding_rect(), f"{id} is blank")
    # In black, a font that has lost its colours draws only black.
    apple = font.render("🍎", True, "black")
    require(apple.get_at(apple.get_rect().center).r > 128, "they have no colour")
    return f"{len(picture_ids())} drawn in colour"


def check_worlds() -> str:
    require(set(world_ids()) == set(worlds_with_words()), "a world lacks its scenery or its words")
    _load_all("worlds/*/*.toml", _read_toml)
    return f"{len(world_ids())} loaded"


def check_sounds() -> str:
    for name in _read_toml(ASSETS / "sounds" / "effects.toml").keys() - {"note"}:
        require((ASSETS / "sounds" / f"{name}.ogg").exists(), f"the sound {name}.ogg is missing")
    return f"{_load_all('sounds/*.ogg', pygame.mixer.Sound)} loaded"


def check_music() -> str:
    for score in ASSETS.glob("**/score.toml"):
        require(score.with_name("music.ogg").exists(), f"{score.parent} has no music.ogg")
    count = _load_all("**/music.ogg", pygame.mixer.music.load)
    _load_all("**/lead-in.ogg", pygame.mixer.Sound)
    pygame.mixer.music.unload()
    return f"{count} pieces opened"


def check_languages() -> str:
    for source in CATALOGUES.glob("*.po"):
        require(source.stem in languages(), f"{source.stem} lacks its compiled catalogue or its words")
    for code in languages():
        for name in pack_names(code):
            load_pack(name, code)
        require([world_words(world, code) for world in worlds_with_words(code)], f"{code} has no worlds")
    names = [language_name(code) for code in languages()]
    require(len(set(names)) == len(names), "a catalogue does not name its language")
    return f"the catalogue, packs and worlds' words of {', '.join(names)}"


def check_dictionary() -> str:
    dictionary = load_dictionary()
    require(dictionary.common and dictionary.rare, "it is empty")
    return f"{len(dictionary.common) + len(dictionary.rare):,} words"


def _load_all(pattern: str, load: Callable[[Path], object]) -> int:
    paths = list(ASSETS.glob(pattern))
    require(paths, f"{ASSETS} has no {pattern}")
    for path in paths:
        try:
            load(path)
        except (OSError, ValueError, pygame.error) as error:
            raise AssertionError(f"{path}: {error}") from error
    return len(paths)


def _read_toml(path: Path) -> dict[str, object]:
    return tomllib.loads(path.read_text("utf-8"))
