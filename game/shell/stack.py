"""The stack of open scenes. Only the top one is shown."""

from collections.abc import Callable

from game.shell.scene import Scene


class SceneStack:
    def __init__(self, home: Callable[[], Scene], on_change: Callable[[bool], None]) -> None:
        """`on_change` is called before a scene enters, and is told whether the stack was empty."""
        self._home, self._on_change = home, on_change
        self._scenes: list[Scene] = []
        # The scenes that a game replaced, kept if one of them offers the player a way back.
        self.way_back: list[Scene] = []

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def setting(self) -> Scene | None:
        """The topmost scene that names a world. The scenes over it are shown in that world too."""
        return next((scene for scene in reversed(self._scenes) if scene.world), None)

    def push(self, scene: Scene) -> None:
        self._show([*self._scenes, scene])

    def pop(self) -> None:
        self._show(self._scenes[:-1])

    def swap(self, scene: Scene) -> None:
        self._show([*self._scenes[:-1], scene])

    def reset(self, *scenes: Scene) -> None:
        """Replaces all open scenes with `scenes`, or with the home scene if none are given."""
        for depth, scene in enumerate(self._scenes, 1):
            if scene.awaits_player:
                self.way_back = self._scenes[:depth]
        self._show(list(scenes))

    def go_back(self) -> None:
        """Reopens the scenes in `way_back`."""
        scenes, self.way_back = self.way_back, []
        self._show(scenes)

    def clear(self) -> None:
        """Closes every scene and shows none. The top one is told, so that a game saves itself."""
        scenes, self._scenes = self._scenes, []
        if scenes:
            scenes[-1].leave()

    def _show(self, scenes: list[Scene]) -> None:
        if not scenes:
            scenes, self.way_back = [self._home()], []
        was_empty = not self._scenes
        if not was_empty:
            self.top.leave()
        self._scenes = scenes
        self._on_change(was_empty)
        self.top.enter()
