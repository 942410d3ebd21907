"""The next score to beat, during a run."""

from game.engine.state import Start
from game.shell.shell import Shell
from game.storage.standings import top_ten
from game.text.translation import _
from game.text.wording import number_text


class TopScores:
    def __init__(self, shell: Shell, start: Start) -> None:
        self._best = top_ten(shell.contenders(), start.mode, start.puzzle.spec.path, start.level, start.rules)

    def chase_text(self, score: int) -> str:
        ahead = next((record for record in reversed(self._best) if record.score >= score), None)
        if ahead is None:
            return _("A new best!") if self._best else _("Set the score to beat")
        if ahead.initials:
            return _("{points} behind {name}").format(
                points=number_text(ahead.score - score), name=ahead.initials
            )
        return _("Next to beat: {score}").format(score=number_text(ahead.score))
