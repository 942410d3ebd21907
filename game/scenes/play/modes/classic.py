"""Presents Classic."""

from game.scenes.play.modes.listed import Listed
from game.shell.navigator import About
from game.text.translation import N_


class Classic(Listed[None]):
    about = About(
        N_("Classic"), N_("Find every word on the list. A wrong try costs one of three lives."), "magnifier"
    )


PRESENTER = Classic
