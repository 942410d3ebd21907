"""A venue's own colours, title and logo."""

import pygame
from msgspec.structs import replace

from game import TITLE
from game.engine.limits import InputError
from game.scenes.menu_art import Logo
from game.storage.kiosk import Colours, KioskConfig
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.theme import THEMES, Theme, blend, contrast, rgb
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column

_LEAST_CONTRAST = 4.5
_LOGO_HEIGHT = 130
_SHORT_TITLE = 16


def branded_theme(colours: Colours) -> Theme:
    """Raises InputError if visitors could not read it."""
    background, text, accent = (
        rgb(int(c[1:], 16)) for c in (colours.background, colours.text, colours.accent)
    )
    base = max(THEMES["dark"], THEMES["light"], key=lambda theme: contrast(theme.text, background))
    panel, tile, button = (blend(background, text, share) for share in (0.05, 0.1, 0.16))
    for key, first, second in (("text", text, button), ("accent", base.ink, accent)):
        if contrast(first, second) < _LEAST_CONTRAST:
            against = "the background" if key == "text" else "the dark lettering on it"
            raise InputError(f"colours.{key} is too close to {against} to be read")
    muted, highlight, danger = (
        colour if contrast(colour, button) >= _LEAST_CONTRAST else text
        for colour in (blend(text, background, 0.22), accent, base.danger)
    )
    return replace(
        base,
        backdrop=(background,) * 3,
        panel=panel,
        tile=tile,
        button=button,
        text=text,
        muted=muted,
        highlight=highlight,
        danger=danger,
        accent=accent,
    )


class _Picture(Widget):
    def __init__(self, image: pygame.Surface) -> None:
        super().__init__()
        self._image = self._scaled = image

    def height_for(self, width: int) -> int:
        return self.style.px(_LOGO_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        size = self._image.get_rect().fit(self.rect).size
        if self._scaled.size != size:
            self._scaled = pygame.transform.smoothscale(self._image, size)
        canvas.centred(self._scaled, self.rect.center)


class Branding:
    """Raises InputError for colours or a logo that cannot be used."""

    def __init__(self, config: KioskConfig) -> None:
        self.theme = branded_theme(config.colours) if config.colours else THEMES["dark"]
        self._title = config.title
        self._logo: _Picture | None = None
        if config.logo:
            try:
                image = pygame.image.load(config.logo)
            except (pygame.error, OSError) as error:
                raise InputError(f"the logo {config.logo} is missing, or is not a picture") from error
            # Smooth scaling needs full colour, whatever the file holds.
            full_colour = pygame.Surface(image.size, pygame.SRCALPHA)
            full_colour.blit(image)
            self._logo = _Picture(full_colour)

    def masthead(self) -> Widget:
        if self._title == TITLE and not self._logo:
            return Logo()
        type = style.HERO if len(self._title) <= _SHORT_TITLE else style.TITLE
        title = None if self._title == TITLE else Label(self._title, type, align="centre")
        return Column([self._logo, title])
