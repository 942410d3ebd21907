"""Plain backtracking and the pruned search, step for step on one board."""

from bisect import bisect_right
from typing import override

from game.engine.directions import Cells
from game.engine.search import SnakeStep
from game.scenes.lab.picture import MATCHING, Picture, Snake
from game.scenes.lab.snake_view import SnakeView
from game.scenes.lab.view import Figure, Moment
from game.text.translation import _
from game.text.wording import steps_text
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon


class RaceView(SnakeView):
    @property
    def pruned_total(self) -> int:
        return self.pruned.total if self.pruned else 0

    @override
    def skips(self, path: Cells) -> bool:
        return self.pruned is not None and path not in self.pruned_branches

    @override
    def moment(self, step: SnakeStep | None, index: int, palette: Palette) -> Moment:
        moment, taken = super().moment(step, index, palette), index + 1
        is_over = self.pruned is not None and taken >= self.pruned.total
        visited = bisect_right(self.pruned_paths, taken, key=lambda visit: visit[0])
        path = self.pruned_paths[visited - 1][1] if visited else ()
        if is_over and self.pruned:
            path = self.pruned_paths[-1][1] if self.pruned.found else ()
        colour = palette.accent if is_over else palette.capsule(MATCHING)
        snake = Snake(path[-1], path[-1], "cheer" if is_over else "look") if path else None
        picture = Picture(self.puzzle.grid, live=[Ribbon(path, colour)], snake=snake)
        pruned = steps_text(min(taken, self.pruned_total))
        figures = [
            Figure(_("Plain search"), steps_text(taken)),
            Figure(_("Pruned search"), _("done in {steps}").format(steps=pruned) if is_over else pruned),
        ]
        return moment._replace(rival=picture, figures=figures)
