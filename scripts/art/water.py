"""Water at dusk that tiles both ways: slow swells, and wavelets that catch the sky."""

import numpy as np

from .paint import Array, bands, colors, noise

SIZE = 64


def draw() -> dict[str, Array]:
    swell = noise(6, (SIZE, SIZE), 1.1, 5.5)
    image = bands(colors("2f4488 344c94 3a569e 4262aa"), 0.5 + 0.2 * swell)
    trough, slope, crest, glint = colors("2a3a7c 5478bc 8c98d8 ffc8b4")
    random = np.random.RandomState(3)
    for row, column in np.ndindex(8, 3):
        x = int((column + row * 0.38 + 0.5 * random.rand()) * SIZE / 3)
        y, half = row * 8 + random.randint(5), random.randint(3, 8)
        for dx in range(-half, half + 1):
            down, across = y + (abs(dx) > half * 0.45), (x + dx) % SIZE
            image[down % SIZE, across] = crest if half > 4 and abs(dx) < half - 1 else slope
            if abs(dx) < half - 1:
                image[(down + 1) % SIZE, across] = slope if down == y else trough
                image[(y + 2) % SIZE, across] = trough
            if half > 5 and -1 <= dx <= half - 5:
                image[y % SIZE, across] = glint
    return {"samples/water.png": image}
