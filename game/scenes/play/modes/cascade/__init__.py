"""Presents Cascade."""

from game.scenes.play.modes.cascade.presenter import Cascade

PRESENTER = Cascade
