"""Renews docs/images: `python -m tools.pictures_for_docs`."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

import tests.support.headless  # noqa: F401
from tests.support.driver import Game
from tests.support.tour import begin_level, grant_levels
from tests.support.tours import every_tour

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WINDOW, STILL, ANIMATION = (1280, 800), (960, 600), (720, 450)
FRAME_MS = 50
# By tour and stop.
STILLS = {
    ("game", "menu"): "title",
    ("modes", "cascade"): "cascade",
    ("journey", "map"): "map",
    ("lab", "be-the-search"): "lab",
    ("lab", "lines"): "lab-line",
    ("lab", "snakes"): "lab-snake",
    ("lab", "generator-consider"): "lab-generator",
    ("studio", "editor"): "studio-editor",
    ("studio", "print"): "studio-print",
}


def photograph(game, size):
    pixels = pygame.image.tobytes(game.app.window.get_surface(), "RGB")
    return Image.frombytes("RGB", WINDOW, pixels).resize(size, Image.Resampling.LANCZOS)


def save_stills(scratch):
    for tour, game, stops in every_tour(scratch, WINDOW):
        for stop in stops:
            if name := STILLS.get((tour, stop)):
                game.finish_jobs()
                game.wait(0.6)
                photograph(game, STILL).save(IMAGES / f"{name}.webp", quality=85)


def save_animation(scratch):
    """A Journey level, played by mouse from its first word to its stars."""
    game, frames = Game(scratch / "animation", WINDOW), []

    def film(seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            game.frame(FRAME_MS)
            frames.append(photograph(game, ANIMATION))

    grant_levels(game, 12)
    begin_level(game, "reef-1")
    mouse = game.hand("mouse")
    for target in game.state.unfound:
        mouse.down(mouse.centre(target.cells[0]))
        for cell in target.cells[1:]:
            film(0.1)
            mouse.move(mouse.centre(cell))
        mouse.up(mouse.centre(target.cells[-1]))
        film(0.8)
    film(3)
    game.close()
    frames[0].save(
        IMAGES / "play.webp", save_all=True, append_images=frames[1:], duration=FRAME_MS, quality=55
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        save_stills(Path(name))
        save_animation(Path(name))
