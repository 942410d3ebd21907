"""A walk through the Studio's screens, and a desktop for it that is nobody's real one."""

import platformdirs
import pygame

from game.content.packs import load_pack
from game.text.translation import _
from game.ui import desktop

SPELLINGS = "# Spellings, week 4\n" + "\n".join(
    [
        "because",
        "friend",
        "ice cream",
        "t-shirt",
        "level",
        "rain",
        "rainbow",
        "people",
        "thought",
        "island",
        "r2d2",
        "שלום",
        "whistle",
        "answer",
    ]
)
UNCLEAR = """Farm animals
No.,Spanish,English,Example
1,perro,dog,El perro duerme en el granero
2,gato,cat,El gato caza ratones
3,caballo,horse,Mi caballo corre mucho
4,oveja,sheep,La oveja nos da lana
"""
GRID = "C A T S\nO X E N\nW O L F\nT A C O"


class Desk:
    """The user's folders, inside `home`. What would be opened in a viewer is noted in `opened`."""

    def __init__(self, monkeypatch, home):
        self.documents, self.opened, self.has_viewer = home / "Documents", [], True
        self.saved = self.documents / "Word Search Studio"
        for name in ("documents", "downloads", "desktop"):
            folder = home / name.title()
            folder.mkdir(parents=True)
            monkeypatch.setattr(platformdirs, f"user_{name}_path", lambda folder=folder: folder)
        for variable in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(variable, str(home))
        monkeypatch.setattr(desktop, "show", lambda path: self.opened.append(path) or self.has_viewer)

    def file(self, name, content):
        path = self.documents / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def paste(game, text):
    """By Ctrl+V."""
    pygame.scrap.put_text(text)
    game.send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)
    game.send(pygame.KEYUP, key=pygame.K_v, mod=0)
    game.finish_jobs()


def drop(game, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.finish_jobs()


def edit(launch, words, device="mouse", **options):
    """A game that has a list open in the editor, and a hand to work it."""
    game = launch(**options)
    paste(game, words)
    assert game.showing == "Editor"
    return game, game.hand(device)


def words_of(game):
    return [entry.word for entry in game.scene.draft.spec.entries]


def write(hand, key, text):
    """Opens a row, types into it and confirms."""
    hand.choose(key)
    hand.type(text)
    hand.choose("Done")


def studio_tour(game, desk):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    desk.file("Year 3/spellings.txt", SPELLINGS)
    desk.file("Pond life with clues, for the summer term.csv", "Word,Clue\notter,holds hands")
    mouse.choose("Studio")
    yield "library-empty"
    mouse.choose("New list")
    yield "editor-empty"
    paste(game, SPELLINGS)
    keys.type("neighb")
    yield "editor"
    keys.type("our,")
    mouse.choose("word 0", "Clue")
    keys.type("for the reason that")
    mouse.choose("Done")
    yield "word"
    mouse.choose("Done", "Keyboard")
    yield "keyboard"
    mouse.choose("Finish", "Open file")
    yield "browser"
    mouse.choose("Back", "Options", "Directions", "Forwards only")
    yield "directions"
    mouse.choose("Done", "Shape")
    yield "shapes"
    mouse.choose("Your drawing")
    yield "drawing"
    mouse.choose("Back", "Heart", "Answers")
    yield "options"
    mouse.choose("Hidden message")
    keys.type("well done")
    mouse.choose("Done")
    mouse.set("Words are", "Snakes")
    mouse.set("Level", "Hard")
    game.finish_jobs()
    yield "refused"
    mouse.set("Words are", "Lines")
    mouse.set("Level", "Intermediate")
    game.finish_jobs()
    yield from _outlets(game, mouse)
    mouse.choose("Back", "Back", "Import a grid")
    yield "import"
    paste(game, GRID)
    paste(game, "cat, wolf, oxen, emu")
    yield "imported"
    mouse.choose("Back")
    paste(game, UNCLEAR)
    yield "columns"
    mouse.set("word-column", _("Column {number}").format(number=2))
    mouse.set("clue-column", _("Column {number}").format(number=3))
    yield "columns-chosen"
    mouse.choose("add", "share", "put-it-on-a-kiosk")
    yield "venue"
    mouse.choose(
        "Back",
        "Back",
        "From a theme",
        load_pack("animals", game.shell.word_language).title,
        "Back",
        "delete 1",
    )
    yield "library"


def _outlets(game, mouse):
    mouse.choose("Play")
    yield "play"
    mouse.choose("Cancel", "Print", "10")
    yield "print"
    mouse.choose("Look")
    yield "print-look"
    mouse.choose("File")
    yield "print-file"
    mouse.choose("Puzzles", "book", "chapters", "chapter-0-7")
    yield "chapters"
    mouse.choose("Done")
    yield "print-book"
    mouse.choose("book")
    mouse.choose("Save")
    yield "saved"
    mouse.choose("Done", "Back", "Share")
    yield "share"
    mouse.choose("Copy a code", "OK")
    paste(game, pygame.scrap.get_text())
    yield "received"
