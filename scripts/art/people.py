"""The walker's four clips with their maps, and a walk for each of the townsfolk."""

from dataclasses import replace

import numpy as np

from . import stamps
from .figure import Figure, Look, Pose
from .paint import TAU, Array, Point, normal_map, opaque, pack

FRAMES = 8
PALE, TAN, BROWN, DARK = "ffd2ac", "eeb283", "c98a5e", "9c6444"

WALKER = Look(
    (stamps.SHORT, stamps.POINTED_HAT),
    PALE,
    "e07b39",
    "6cc9bd",
    "c9b8a8",
    "ee5a52",
    "6cc9bd",
    sleeves="f8f0dc",
    traveller=True,
)
TOWNSFOLK = (
    Look((stamps.SHORT, stamps.STRAW_HAT), TAN, "8a5236", "a5d178", "7f9bd0", "e0604f", "f2cd72"),
    Look((stamps.BUN,), PALE, "b5533a", "8fc4ee", "f4ecd8", "f6efe4", hem=7, apron=True),
    Look((stamps.SHORT, stamps.HELMET), BROWN, "4a3440", "dfe4ee", "8d93ad", "e8504f", girth=4.8, hem=4),
    Look((stamps.CURLS,), DARK, "4d3547", "ffcf5e", "62b8b0", "ff7f6b"),
    Look((stamps.BEARD, stamps.POINTED_HAT), PALE, "e8e6f0", "b09aea", "8d93ad", "ffd860", "9a82dc", hem=8),
    Look((stamps.LONG,), PALE, "ffd36b", "ff9fb4", "f4ecd8", "e8506a", hem=4, leg_length=8),
    Look(
        (stamps.SHORT, stamps.BAKER_HAT),
        BROWN,
        "5a3a34",
        "f2a66e",
        "a89aa8",
        "f6efe4",
        "eee8ea",
        5.8,
        4,
        10,
        True,
    ),
    Look(
        (stamps.BEARD, stamps.TOP_HAT), TAN, "a55c36", "7fcdb0", "d9c7a4", "e8504f", "635a80", leg_length=12
    ),
)


def step(phase: float, path: tuple[Point, ...], stride: float = 1) -> tuple[Point, Point]:
    """Both feet follow one path of a point a frame, half a cycle apart."""
    near, far = (path[round((phase + lag) * FRAMES) % FRAMES] for lag in (0, 0.5))
    return (near[0] * stride, near[1]), (far[0] * stride, far[1])


def walk(phase: float, stride: float = 1) -> Pose:
    path = ((5, 0), (2.5, 0), (0, 0), (-2.5, 0), (-5, 0), (-4.5, 2), (-0.5, 3), (4, 2))
    swing = 4.2 * np.cos(TAU * phase)
    drop = 6.6 - abs(swing) * 0.3
    crouch = (1, 1, 0, 0)[round(phase * FRAMES) % 4]
    return Pose(phase, step(phase, path, stride), ((0.5 - swing, drop), (0.5 + swing, drop)), crouch)


def walk_with_lantern(phase: float) -> Pose:
    pose = walk(phase)
    return replace(pose, hands=(pose.hands[0], (7.5 + 0.7 * np.cos(TAU * phase), 1.5)))


def run(phase: float) -> Pose:
    path = ((4, 0), (-1, 0), (-6, 1), (-8, 5), (-6, 6), (-1, 5), (5, 5), (8, 4))
    swing = np.cos(TAU * (phase + 0.125))
    hands = ((1 - 5 * swing, 3 + swing), (7.5 + swing, 0.5))
    return Pose(phase, step(phase, path), hands, (1, 2, 0, -2)[round(phase * FRAMES) % 4], lean=2, wind=1)


def idle(phase: float) -> Pose:
    breath = 0.5 - 0.5 * np.cos(TAU * phase - 0.4)
    hands = ((-0.5, 6.4), (7, 2 - round(0.5 - 0.5 * np.cos(TAU * phase + 0.4))))
    return Pose(phase, ((-2, 0), (1, 0)), hands, breath, wind=0.25, blink=phase == 0.75)


def cheer(phase: float) -> Pose:
    frame = round(phase * FRAMES)
    crouch = (1, 3, -1, -3, -4, -3, -1, 2)[frame]
    lift = (0, 0, 0, 4, 6, 5, 1, 0)[frame]
    raised = (0.3, 0, 0.7, 1, 1, 1, 0.8, 0.3)[frame]
    hands = ((-3 - 4.5 * raised, 5 - 9 * raised), (7 + 2 * raised, 3 - 9 * raised))
    return Pose(
        phase, ((-2 - lift / 3, lift), (1 + lift / 3, lift)), hands, crouch, wind=0.4, blink=raised == 1
    )


def draw() -> dict[str, Array]:
    phases = [frame / FRAMES for frame in range(FRAMES)]
    walker = [Figure(48, WALKER, clip(t)) for clip in (walk_with_lantern, run, idle, cheer) for t in phases]
    folk = [Figure(32, look, walk(t, look.leg_length / 11)) for look in TOWNSFOLK for t in phases]
    return {
        "samples/walker.png": pack([figure.color for figure in walker], FRAMES),
        "samples/walker_n.png": normal_map(pack([figure.normal for figure in walker], FRAMES)),
        "samples/walker_e.png": opaque(pack([figure.emission for figure in walker], FRAMES)),
        "samples/townsfolk.png": pack([figure.color for figure in folk], FRAMES),
    }
