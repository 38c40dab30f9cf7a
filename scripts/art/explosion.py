"""An explosion of cooling puffs. Each puff's path is known, so its motion vectors are exact."""

import numpy as np

from .paint import Array, blur, centres, colors, noise, opaque, pack, sample, smoothstep, unit

SIZE, FRAMES, PUFFS = 160, 16, 70
MOTION_STRENGTH = 0.25
HEAT = colors("3a3040 62546a 9a8690 a8645a c8402a f26a1b ff9a24 ffc84a ffeb9c fffdf0")


def puffs_at(frame: int) -> Array:
    """Rows of x, y, depth and radius, in pixels, then the puff's age, which passes 1 when it is gone."""
    random = np.random.RandomState(7)
    direction = unit(random.normal(size=(PUFFS, 3)))
    reach, bulk, life = random.rand(3, PUFFS)
    reach = 0.35 + 0.65 * reach**0.5
    time = (frame + 0.55) / FRAMES
    spread = 0.8 * (1 - np.exp(-5.5 * time)) + 0.22 * time
    place = direction * (reach * 61 * spread)[:, None] + (SIZE / 2, SIZE / 2 + 5 - 12 * time**2, 0)
    age = time / (1.08 - 0.34 * reach + 0.22 * life)
    radius = (27 - 16 * reach + 6 * bulk) * (0.2 + 0.82 * spread)
    return np.column_stack([place, radius, age])


def draw_frame(frame: int, lumps: Array) -> tuple[Array, Array]:
    x, y = centres(SIZE, SIZE)
    heat, alpha, motion = np.zeros(x.shape), np.zeros(x.shape), np.zeros((SIZE, SIZE, 2))
    now, then = puffs_at(frame), puffs_at(frame + 1)
    for index in np.argsort(now[:, 2]):
        (px, py, _, radius, age), (next_x, next_y, _, next_radius, _) = now[index], then[index]
        u, v = (x - px) / radius, (y - py) / radius
        lump = sample(lumps, u * 13 + index * 37, v * 13 + index * 61)
        distance = np.hypot(u, v) - 0.11 * (abs(lump) - 0.8)
        dome = np.sqrt(np.clip(1 - distance**2, 0, 1))
        lit = np.clip(0.55 * dome + 0.3 * u - 0.5 * v + 0.07 * abs(lump) + 0.15, 0, 1)
        core = 0.3 * (1 - np.hypot(x - SIZE / 2, y - SIZE / 2 - 4) / 42)
        relief = 0.3 * (dome - 0.7) + 0.14 * v * min(3 * age, 1) - 0.06 * abs(lump)
        flame = 1.12 - 1.5 * age + core + relief
        hollow = np.hypot(u + 0.3, v - 0.5) + 0.09 * lump - 1.75 * np.clip((age - 0.56) / 0.44, -1, 1)
        cover = np.clip((1 - distance) * radius / 1.3, 0, 1) * smoothstep(-0.2, 0.15, hollow)
        move = np.dstack([next_x + u * next_radius - x, next_y + v * next_radius - y])
        alpha += cover * (1 - alpha)
        share = cover / np.maximum(alpha, 1e-9)
        heat += share * (np.maximum(flame, 0.25 * lit) - heat)
        motion += share[..., None] * (move - motion)

    # Forty heats by six opacities fit a palette.
    level = np.round(np.clip(heat, 0, 1) * 39) / 39 * (len(HEAT) - 1)
    color = np.dstack([np.interp(level, range(len(HEAT)), HEAT[:, channel]) for channel in range(3)])
    # Vectors reach past the edge, where the next frame's smoke will be.
    weight = blur(alpha, 3, 3) + 0.02 * blur(alpha, 10, 10) + 1e-4
    carried = motion * alpha[..., None]
    motion = (blur(carried, 3, 3, 0) + 0.02 * blur(carried, 10, 10, 0)) / weight[..., None]
    vectors = 128 + 127.5 * motion / (SIZE * MOTION_STRENGTH)
    return np.dstack([color, np.round(alpha * 6) / 6 * 255]), opaque(np.dstack([vectors, 0 * x]))


def draw() -> dict[str, Array]:
    lumps = noise(5, (128, 128), 3, 3)
    pictures, vectors = zip(*(draw_frame(frame, lumps) for frame in range(FRAMES)), strict=True)
    return {"samples/explosion.png": pack(pictures, 4), "samples/explosion_mv.png": pack(vectors, 4)}
