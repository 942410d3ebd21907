"""What every board that is played on has, whether it is a page of letters or a well of tiles."""

from typing import override

from game.engine.events import Event
from game.input.actions import Action
from game.scenes.play import narration
from game.scenes.play.live_game import LiveGame
from game.ui.board import GridView


class Surface(GridView):
    game: LiveGame
    focusable = True

    @property
    @override
    def spoken(self) -> str:
        return narration.cursor_text(self.game)

    @property
    def is_shifting(self) -> bool:
        """Whether letters are not yet drawn where the rules have them, so that no selection may miss."""
        return False

    def react(self, event: Event) -> None:
        """Shows an event on the board itself. Sounds and words are the presenter's."""

    def move_view(self, action: Action) -> bool:
        """Returns whether the action zoomed or moved the view."""
        return False

    def follow_cursor(self) -> None:
        """Brings the cursor into view."""
