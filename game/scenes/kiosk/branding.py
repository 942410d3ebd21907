"""A venue's own colours, title and logo."""

from copy import replace

import pygame

from game import TITLE
from game.engine.limits import InputError
from game.scenes.common.logo import Logo
from game.storage.kiosk_config import Colours
from game.ui import style
from game.ui.draw.canvas import Canvas
from game.ui.palette import PALETTES, WHITE, Colour, Palette, blend, contrast, rgb
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import lit
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column

_LEAST_CONTRAST = 4.5
_LOGO_HEIGHT = 130
_SHORT_TITLE = 16


def branded_palette(colours: Colours) -> Palette:
    """Raises InputError if visitors could not read it."""
    background, text, accent = (
        rgb(int(c[1:], 16)) for c in (colours.background, colours.text, colours.accent)
    )
    base = max(PALETTES["dark"], PALETTES["light"], key=lambda palette: contrast(palette.text, background))
    panel, tile, button = (blend(background, text, share) for share in (0.05, 0.1, 0.16))
    if contrast(text, button) < _LEAST_CONTRAST:
        raise InputError("colours.text is too close to the background to be read")
    bright = _with_contrast(accent, base.ink, WHITE)
    muted, highlight, danger = (
        colour if contrast(colour, button) >= _LEAST_CONTRAST else text
        for colour in (blend(text, background, 0.22), accent, base.danger)
    )
    return replace(
        base,
        backdrop=background,
        face=button,
        panel=panel,
        tile=tile,
        button=button,
        text=text,
        muted=muted,
        highlight=highlight,
        danger=danger,
        accent=bright,
        dark_accent=None if bright == accent else _with_contrast(accent, WHITE, base.ink),
    )


def _with_contrast(fill: Colour, lettering: Colour, towards: Colour) -> Colour:
    """The fill, moved no further than its lettering needs, even while it is pressed."""
    shades = (blend(fill, towards, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(lit(shade, lettering, 2), lettering) >= _LEAST_CONTRAST)


class _Picture(Widget):
    def __init__(self, image: pygame.Surface, made_for: Palette) -> None:
        super().__init__()
        self._image = self._scaled = image
        self._made_for = made_for

    def height_for(self, width: int) -> int:
        return self.style.px(_LOGO_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        size = self._image.get_rect().fit(self.rect).size
        if self._scaled.size != size:
            self._scaled = pygame.transform.smoothscale(self._image, size)
        # A visitor may choose colours against which a transparent logo would vanish.
        if self.style.palette is not self._made_for:
            card = pygame.Rect((0, 0), size).move_to(center=self.rect.center)
            canvas.box(card, self._made_for.backdrop or self._made_for.panel, self.style.px(8))
        canvas.centred(self._scaled, self.rect.center)


def load_logo(path: str) -> pygame.Surface:
    try:
        image = pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise InputError("the logo {path} is missing, or is not a picture", path=path) from error
    # Smooth scaling needs full colour, whatever the file holds.
    full_colour = pygame.Surface(image.size, pygame.SRCALPHA)
    full_colour.blit(image)
    return full_colour


class Branding:
    def __init__(self, title: str, logo: pygame.Surface | None, palette: Palette | None) -> None:
        self.palette, self._title = palette or PALETTES["light"], title
        self._logo = _Picture(logo, self.palette) if logo else None

    def masthead(self) -> Widget:
        if self._title == TITLE and not self._logo:
            return Logo()
        type = style.HERO if len(self._title) <= _SHORT_TITLE else style.TITLE
        title = None if self._title == TITLE else Label(self._title, type, align="centre")
        return Column([self._logo, title])
