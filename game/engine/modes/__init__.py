"""What each mode adds to the rules of selecting."""

from game.engine.modes.arcade import Arcade
from game.engine.modes.base import Relaxed
from game.engine.modes.lives import Classic, Hunt
from game.engine.modes.versus import Versus
from game.engine.state import Mode

RULES: dict[Mode, Relaxed] = {
    "classic": Classic(),
    "relaxed": Relaxed(),
    "arcade": Arcade(),
    "versus": Versus(),
    "hunt": Hunt(),
}
