"""One presenter for each mode, in a module of the mode's name."""

from importlib import import_module

from game.scenes.play.modes.base import Presenter


def presenter_for(mode: str) -> type[Presenter]:
    presenter: type[Presenter] = import_module(f"{__name__}.{mode}").PRESENTER
    return presenter
