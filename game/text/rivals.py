"""The rivals' names, and what is said of them and by them. Their habits are in `game.engine.modes.rivals`."""

from typing import NamedTuple

from game.text.translation import N_


class RivalText(NamedTuple):
    name: str
    habit: str
    # What it says at these moments.
    hunting: str
    found: str
    robbed: str
    won: str
    lost: str


RIVAL_TEXTS = {
    "pip": RivalText(
        N_("Pip"),
        N_("Grabs the short words, and often trips."),
        hunting=N_("Ooh, what's this?"),
        found=N_("Mine! Mine!"),
        robbed=N_("Hey, I saw that first!"),
        won=N_("I won? I won!"),
        lost=N_("Again! Again!"),
    ),
    "bruno": RivalText(
        N_("Bruno"),
        N_("Combs the board from top to bottom."),
        hunting=N_("Row by row…"),
        found=N_("There it is."),
        robbed=N_("I was getting to that."),
        won=N_("Slow and steady."),
        lost=N_("Well played, friend."),
    ),
    "vesper": RivalText(
        N_("Vesper"),
        N_("Takes the long words, and hurries when behind."),
        hunting=N_("I see everything."),
        found=N_("Obviously."),
        robbed=N_("How very rude."),
        won=N_("As I expected."),
        lost=N_("Impossible!"),
    ),
}
