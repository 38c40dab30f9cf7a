"""A looping flame: a teardrop of heat, bent and eaten by noise that rises one tile in a loop."""

import numpy as np

from .paint import TAU, Array, centres, gradient, noise, pack, sample, smoothstep

WIDTH, HEIGHT, FRAMES = 96, 128, 32
HEAT = "80102000 b8182430 e0321ed0 f85a14f8 ff8418 ffa824 ffc83c ffe070 fff0a8 fffbe4"


def embers(x: Array, y: Array, phase: float) -> Array:
    heat = np.zeros(x.shape)
    for start, side, wobble in np.random.RandomState(4).rand(11, 3):
        age = (phase + start) % 1
        across = WIDTH / 2 + (side - 0.5) * (44 + 22 * age) + 5 * np.sin(TAU * (1.3 * age + wobble))
        spot = np.exp(-(((x - across) / 1.1) ** 2) - ((y - 92 + 86 * age) / 2.0) ** 2)
        heat = np.maximum(heat, spot * np.sin(np.pi * age) ** 0.6 * 0.75)
    return heat


def draw() -> dict[str, Array]:
    tile = (FRAMES, 160, WIDTH)
    sway, curl, tongues = noise(1, tile, 5, 10, 16), noise(2, tile, 4, 4, 5), noise(8, tile, 3, 7, 2.9)
    x, y = centres(WIDTH, HEIGHT)
    rise = np.clip((116 - y) / 104, 0, None)
    frames = []
    for frame in range(FRAMES):
        flow = 92 * -((rise + 0.08) ** 0.75) + 160 * frame / FRAMES
        bent = x + rise * (3.2 * sample(sway[frame], x, flow) + 2.0 * sample(curl[frame], x, flow))
        across = (bent - WIDTH / 2) / (35 - 15 * rise)
        body = 1 - np.hypot(across, np.where(y > 98, (y - 98) / 25, (98 - y) / 84))
        lick = 1.5 * np.tanh(sample(tongues[frame], bent, flow) / 1.5)
        heat = 1.15 * body + (0.03 + 0.3 * rise) * lick - 0.55 * smoothstep(0.7, 1.1, rise)
        layers = sum(smoothstep(edge, edge + 0.09, heat) for edge in (0.24, 0.48, 0.74))
        heat = 0.27 * smoothstep(0, 0.09, heat) + 0.09 * layers + 0.45 * np.clip(heat, 0, 1)
        glow = 0.12 * smoothstep(1, 0.2, np.hypot((x - WIDTH / 2) / 47, (y - 84) / np.where(y > 84, 43, 76)))
        heat = np.maximum(heat, np.maximum(glow, embers(x, y, frame / FRAMES)))
        frames.append(gradient(HEAT, np.round(heat * 72) / 72))
    return {"samples/fire.png": pack(frames, 8)}
