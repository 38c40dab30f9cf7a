"""The application's icon: a slotted drum with a bouncing ball on the strip inside."""

import numpy as np

from .paint import TAU, Array, capsule, centres, gradient, rgba, shrink

SIZE, SAMPLES = 256, 4
RADIUS, SQUASH, TOP, WALL = 92, 0.46, 86, 72


def draw() -> dict[str, Array]:
    x, y = (axis / SAMPLES for axis in centres(SIZE * SAMPLES, SIZE * SAMPLES))
    x = x - SIZE / 2
    image = gradient("3d2f7a 191636", y / SIZE)
    image[..., 3] = 255 * (np.hypot(np.maximum(abs(x) - 68, 0), np.maximum(abs(y - SIZE / 2) - 68, 0)) < 54)

    def paint(mask: Array, color: Array) -> None:
        image[mask] = np.broadcast_to(color, image.shape)[mask]

    brass = gradient("c87a2c ffe49a ffc050 b0641f", x / (2 * RADIUS) + 0.5)
    paint(np.hypot(x, (y - 225) / 0.24) < 44, brass * (0.7, 0.62, 0.6, 1))
    paint(np.hypot(x, (y - 221) / 0.24) < 44, brass)
    paint(capsule(x, y, (0, 190), (0, 214), 8), gradient("ffd070 9a541c", x / 16 + 0.5))

    angle = np.arcsin(np.clip(x / RADIUS, -1, 1))
    bulge, within = RADIUS * SQUASH * np.cos(angle), abs(x) < RADIUS
    far, near = y - TOP + bulge, y - TOP - bulge
    paint(within & (far > 0) & (near < 0), gradient("c89c84 ffeccc fffaea f0d0a8", x / (2 * RADIUS) + 0.5))
    for cell, height in enumerate((62, 36, 25, 36, 62)):
        ball = np.hypot((angle - (cell - 2) * 0.46) * RADIUS, far - height + 12 * (abs(cell - 2) == 2)) < 13
        paint(ball, gradient("3cc8c0 1c8ca8", (far - height + 12) / 26))

    wall = within & (near > 0) & (near < WALL)
    paint(wall, gradient("b02850 ff7060 f04858 c02c54 781c4c", x / (2 * RADIUS) + 0.5))
    slot = capsule(((angle / TAU * 16 + 0.5) % 1 - 0.5) * 36, near, (0, 17), (0, 46), 4.6)
    paint(wall & slot, rgba("241640"))
    paint(wall & (near > WALL - 8), brass)
    outer, inner = (np.hypot(x / (RADIUS + d), (y - TOP) / (RADIUS * SQUASH + d)) < 1 for d in (3, -4))
    paint(outer & ~inner, brass)
    return {"icon.png": shrink(image, SAMPLES)}
