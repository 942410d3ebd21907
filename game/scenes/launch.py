"""The ways into a game."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from game.engine.directions import Level, PathRule
from game.engine.generation import build
from game.engine.pulse import Pulse, no_pulse
from game.engine.puzzle import Spec
from game.engine.state import Mode, Run, Start
from game.input.seats import Seats
from game.scenes.dialog import Waiting
from game.scenes.stage import Stage
from game.storage import catalog
from game.storage.saves import Saved


class Choices(Struct, frozen=True):
    mode: Mode
    level: Level
    path: PathRule
    seed: int
    # No pack lets the seed choose one.
    pack: str = ""
    fixed: bool = False

    @property
    def slow(self) -> bool:
        """Whether its board takes longer than a frame to make."""
        return self.mode == "hunt"

    def start(self, stage: Stage) -> Start:
        if self.mode == "arcade":
            return catalog.arcade_start(Run(self.seed, self.level), self.path, stage.packs)
        if self.mode == "hunt":
            return catalog.hunt_start(
                stage.sized(Spec(seed=self.seed, level=self.level, path=self.path)), self.fixed
            )
        pack = self.pack or catalog.any_pack(self.seed, stage.packs)
        return Start(
            self.mode, build(stage.sized(catalog.pack_spec(pack, self.seed, self.level, self.path))), pack
        )


def usual_choices(stage: Stage) -> Choices:
    """A fresh board, under the rules that the player last chose."""
    settings = stage.settings
    mode = settings.mode if settings.mode in stage.modes else stage.modes[0]
    return Choices(mode, settings.level, settings.path, catalog.fresh_seed())


def daily_start(stage: Stage, day: date) -> Start:
    usual = usual_choices(stage)
    spec = stage.sized(catalog.daily_spec(day, usual.level, usual.path, stage.packs))
    mode: Mode = "relaxed" if usual.mode == "relaxed" or "classic" not in stage.modes else "classic"
    return Start(mode, build(spec), catalog.daily_pack(day, stage.packs), day)


def prepare(stage: Stage, choices: Choices, then: Callable[[Start], object]) -> None:
    if choices.slow:
        stage.push(Waiting(stage, "Making the board", lambda _: choices.start(stage), then))
    else:
        then(choices.start(stage))


def play(stage: Stage, start: Start, seats: Seats | None = None) -> None:
    """Straight to the board, or for a match that has no players yet, to where they join."""
    if start.mode == "versus" and start.players == 1:
        from game.scenes.lobby import Lobby

        stage.push(Lobby(stage, start))
        return
    from game.scenes.play.scene import PlayScene

    stage.reset(PlayScene(stage, stage.store.begin(start, stage.packs), seats))


def play_next(stage: Stage, start: Start, seats: Seats | None) -> None:
    """Another board under the same rules, with the same players."""
    spec, seed = start.puzzle.spec, catalog.fresh_seed()

    def begin(fresh: Start) -> None:
        play(stage, replace(fresh, players=start.players, rival=start.rival, turns=start.turns), seats)

    def rebuild(pulse: Pulse = no_pulse) -> Start:
        return replace(start, puzzle=build(replace(spec, seed=seed), pulse))

    if start.pack and not start.daily and start.pack != catalog.any_pack(start.seed, stage.packs):
        begin(rebuild())
    # A share code carries its board, but not the list that another could be made from.
    elif spec.kind == "list" and spec.entries:
        stage.push(Waiting(stage, "Making the board", rebuild, begin))
    else:
        prepare(stage, Choices(start.mode, start.level, spec.path, seed), begin)


def resume(stage: Stage, saved: Saved, paused: bool = False) -> bool:
    """Whether the save was sound."""
    from game.scenes.pause import Pause
    from game.scenes.play.scene import PlayScene

    session = stage.store.resume(saved, stage.packs)
    if session:
        game = PlayScene(stage, session)
        stage.reset(game, *[Pause(stage, game)] * (paused or game.seats.vacant is not None))
    return session is not None
