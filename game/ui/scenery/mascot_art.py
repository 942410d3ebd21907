"""Draws the snake in a pose. Poses are key frames of its spine, in assets/mascot/poses.toml."""

import io
import math
from functools import cache
from itertools import pairwise
from typing import Literal

import pygame
from msgspec import Struct
from pygame import Surface, Vector2

from game.content.data_files import read_toml
from game.system.paths import ASSETS
from game.ui.asset_files import AssetFiles
from game.ui.draw import art, shapes
from game.ui.draw.image_cache import image_cache
from game.ui.tween import Place, between, ease_in_out, lerp

type Pose = Literal["idle", "thinking", "pointing", "cheering", "wincing", "asleep", "slithering"]

MASCOT = ASSETS / "mascot"
# The drawing's size in its own units. The snake faces right and rests on the bottom edge.
WIDTH, HEIGHT = 300, 280
_FRAMES_A_SECOND = 15
_STEPS_A_SEGMENT = 6
_SMOOTHING_PASSES = 5
_SKIN, _EDGE, _BELLY, _SPOT = "#58cc6c", "#1d6b45", "#c9f08e", "#2fa85a"


class _KeyFrame(Struct, forbid_unknown_fields=True):
    spine: list[tuple[float, float]]  # from the tail's tip to the middle of the head
    face: str
    tilt: float = 0


class _Animation(Struct, forbid_unknown_fields=True):
    seconds: float
    frames: list[_KeyFrame]
    prop: str = ""  # drawn beside the head


@cache
def _animations() -> dict[str, _Animation]:
    return AssetFiles().open(MASCOT / "poses.toml", lambda path: read_toml(path, dict[str, _Animation])) or {}


def mascot_image(pose: Pose, ms: float, height: int, hat: str = "") -> Surface:
    """The snake `ms` into a pose, which loops. `hat` names a file in assets/mascot/hats."""
    if pose not in _animations():
        return Surface((1, 1), pygame.SRCALPHA)
    frames = round(_animations()[pose].seconds * _FRAMES_A_SECOND)
    frame = int(ms * _FRAMES_A_SECOND / 1000)
    blinking = pose == "idle" and frame % 56 > 53
    return _drawn(pose, frame % frames / frames, height, hat, blinking)


@image_cache
def mascot_head(face: str, size: int) -> Surface:
    """The head alone. `face` names a file in assets/mascot/faces."""
    return _rasterised("-66 -62 132 132", _head(face, ""), (size, size))


@image_cache
def _drawn(pose: Pose, progress: float, height: int, hat: str, blinking: bool) -> Surface:
    animation = _animations()[pose]
    number, share = divmod(progress * len(animation.frames), 1)
    first, second = (animation.frames[(int(number) + step) % len(animation.frames)] for step in (0, 1))
    share = ease_in_out(share)
    spine = [between(a, b, share) for a, b in zip(first.spine, second.spine, strict=True)]
    (x, y), tilt = spine[-1], lerp(first.tilt, second.tilt, share)
    head = _head("blink" if blinking else first.face, hat)
    prop = art.svg_body(MASCOT / f"{animation.prop}.svg") if animation.prop else ""
    drawing = (
        f'<ellipse cx="140" cy="269" rx="112" ry="9" fill="#10304a" opacity="0.22"/>{_body(spine)}'
        f'<g transform="translate({x} {y}) rotate({tilt})">{head}</g>'
        f'<g transform="translate({x} {y - 8 * math.sin(math.tau * progress)})">{prop}</g>'
    )
    return _rasterised(f"0 0 {WIDTH} {HEIGHT}", drawing, (height * WIDTH // HEIGHT, height))


def _rasterised(view_box: str, drawing: str, size: tuple[int, int]) -> Surface:
    source = f'<svg viewBox="{view_box}" width="{size[0]}" height="{size[1]}">{drawing}</svg>'
    return shapes.in_window_order(pygame.image.load_sized_svg(io.BytesIO(source.encode()), size))


def _head(face: str, hat: str) -> str:
    parts = ["head", f"faces/{face}", *([f"hats/{hat}"] if hat else [])]
    return "".join(art.svg_body(MASCOT / f"{part}.svg") for part in parts)


def _body(spine: list[Place]) -> str:
    """A tube round the spine that tapers to the tail, with a pale belly and a spotted back."""
    points = smooth_curve(spine, _STEPS_A_SEGMENT)
    # Averaging rounds off bends that are tighter than the body is thick.
    for _ in range(_SMOOTHING_PASSES):
        points[1:-1] = [(before + after) / 2 for before, after in zip(points, points[2:], strict=False)]
    aheads = [after - point for point, after in pairwise(points)]
    sides = [
        ahead.normalize().rotate(90) * lerp(2, 22, min(1, 2.2 * number / len(points)) ** 0.7)
        for number, ahead in enumerate([*aheads, aheads[-1]])
    ]

    def band(first: float, second: float) -> str:
        there, back = (
            [p + side * share for p, side in zip(points, sides, strict=True)] for share in (first, second)
        )
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in there + back[::-1]) + "Z"

    spots = "".join(
        '<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>'.format(*(point - side * 0.38), side.length() * 0.3)
        for point, side in zip(points[5::4], sides[5::4], strict=True)
    )
    return (
        f'<path d="{band(-1, 1)}" fill="none" stroke="{_EDGE}" stroke-width="10" stroke-linejoin="round"/>'
        f'<path d="{band(-1, 1)}" fill="{_SKIN}"/><path d="{band(0.35, 1)}" fill="{_BELLY}"/>'
        f'<g fill="{_SPOT}">{spots}</g>'
    )


def smooth_curve(stops: list[Place], steps: int) -> list[Vector2]:
    """Points on a Catmull-Rom curve through the stops, `steps` from each one to the next."""
    padded = [Vector2(stop) for stop in (stops[0], *stops, stops[-1])]
    points = [
        b + (c - a) * (t / 2) + (2 * a - 5 * b + 4 * c - d) * (t * t / 2) + (3 * (b - c) + d - a) * (t**3 / 2)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for t in (step / steps for step in range(steps))
    ]
    return [*points, padded[-1]]
