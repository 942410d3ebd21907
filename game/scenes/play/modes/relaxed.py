"""Presents Relaxed."""

from game.scenes.play.modes.listed import Listed
from game.shell.navigator import About
from game.text.translation import N_


class Relaxed(Listed[None]):
    about = About(
        N_("Relaxed"), N_("Find every word on the list, with no lives to lose and no hurry."), "tea"
    )


PRESENTER = Relaxed
