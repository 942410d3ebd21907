"""Long lists a page at a time, so that a thousand rows cost no more to lay out than forty."""

from collections.abc import Callable, Sequence

from game.text.translation import _
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Stepper


class Pager:
    def __init__(self, size: int, on_turn: Callable[[], object]) -> None:
        self._size, self._on_turn = size, on_turn
        self.page = 0

    def cut[T](self, items: Sequence[T]) -> tuple[Sequence[T], Widget | None]:
        """The items on the present page, and the control that turns it if there are others."""
        pages = max(1, -(-len(items) // self._size))
        self.page = min(self.page, pages - 1)

        def turn(sign: int) -> None:
            self.page = (self.page + sign) % pages
            self._on_turn()

        shown = items[self.page * self._size : (self.page + 1) * self._size]
        return shown, Stepper(
            "page", _("Page"), _("{page} of {pages}").format(page=self.page + 1, pages=pages), turn
        ) if pages > 1 else None
