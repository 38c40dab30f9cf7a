"""Water at dusk that tiles both ways: a net of ripples over its own shadow."""

import numpy as np

from .paint import Array, bands, centres, colors, noise, rgba

SIZE = 64


def draw() -> dict[str, Array]:
    x, y = centres(SIZE, SIZE)
    x, y = x + 1.3 * noise(1, x.shape, 3, 4), y + 0.9 * noise(2, x.shape, 4, 3)
    random = np.random.RandomState(3)
    distances = []
    for row, column in np.ndindex(6, 3):
        cx = (column + row % 2 / 2 + 0.55 * random.rand()) * SIZE / 3
        cy = (row + 0.5 * random.rand()) * SIZE / 6
        dx, dy = ((offset + SIZE / 2) % SIZE - SIZE / 2 for offset in (x - cx, y - cy))
        distances.append(np.hypot(dx, 2.3 * dy))
    nearest, second, third = np.sort(distances, 0)[:3]
    ridge = second - nearest - 3.2 * np.exp(-(third - nearest) / 3)
    shine = noise(4, x.shape, 3, 6)

    image = bands(colors("2c4a8c 31569a 3862a8"), 1 - ridge / 17, dither=0.5)
    image[np.roll(ridge < 2, (3, 2), (0, 1))] = rgba("284080")
    image[ridge < 2.6] = rgba("4a7cbe")
    image[(ridge < 1.5) & (shine > -0.5)] = rgba("78a8dc")
    image[(ridge < 0.7) & (shine > 0.7)] = rgba("ffd9c4")
    return {"samples/water.png": image}
