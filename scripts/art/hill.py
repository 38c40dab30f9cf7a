"""A backdrop at dusk: sky, mountains, a village, and a grassy hill above a shore."""

import numpy as np

from .paint import Array, bands, capsule, centres, colors, gradient, grow, noise, polygon, rgba, shift

WIDTH, HEIGHT = 640, 360
SHORE_Y = 290  # Water covers the rows from here down.
# The middle of the footpath along the crest, as a --path for a crowd.
CREST = (
    (0, 258), (40, 255), (80, 249), (120, 240), (160, 231), (200, 224), (240, 221), (280, 222), (320, 227),
    (360, 235), (400, 243), (440, 249), (480, 252), (520, 251), (560, 247), (600, 242), (640, 239),
)  # fmt: skip
CREST_X, CREST_Y = np.transpose(CREST)
SUN = (428, 180)
X, Y = centres(WIDTH, HEIGHT)


def ridge(seed: int, *octaves: tuple[float, float]) -> Array:
    """A height for each column, from pairs of wavelength and size. Straight slopes make peaks."""
    random = np.random.RandomState(seed)
    height = np.zeros(WIDTH)
    for wavelength, size in octaves:
        knots = (
            np.cumsum(random.uniform(0.6, 1.4, int(2 * WIDTH / wavelength) + 3)) * wavelength - 2 * wavelength
        )
        height += np.interp(
            X[0], knots, size * random.uniform(0.3, 1, len(knots)) * (-1) ** np.arange(len(knots))
        )
    return height


def sky() -> Array:
    sun = np.hypot(X - SUN[0], Y - SUN[1])
    warmth = Y / 245 + 0.25 * np.exp(-(np.hypot((X - SUN[0]) / 190, (Y - SUN[1]) / 75) ** 1.5))
    palette = gradient("1b1a48 2d2862 4b357c 7c4488 b5558a e8737c fb9f72 ffcf86", np.linspace(0, 1, 20))
    image = bands(palette, warmth + 0.006 * noise(1, X.shape, 1.5, 30), dither=0.6)
    for across, down, size in np.random.RandomState(2).rand(130, 3):
        x, y = int(2 + across * (WIDTH - 4)), int(2 + down**1.7 * 105)
        if size > 0.92:
            image[y, x - 1 : x + 2] = image[y - 1 : y + 2, x] = rgba("8f86c8")
        image[y, x] = rgba("fff4e0" if size > 0.7 else "8f86c8")
    image[(np.hypot(X - 104, Y - 46) < 12) & (np.hypot(X - 98, Y - 42) > 11)] = rgba("ffeecb")
    image[sun < 29] = rgba("ffe09c")
    image[sun < 26] = rgba("fff6cf")
    return image


def cloud(image: Array, seed: int, x: int, y: int, length: int, codes: str) -> None:
    random = np.random.RandomState(seed)
    mask = np.zeros(X.shape, bool)
    for along in np.linspace(-1, 1, length // 7):
        radius = 2 + (1 - along**2) ** 2 * length * random.uniform(0.03, 0.11)
        mask |= np.hypot((X - x - along * length / 2) / 1.7, Y - y + radius * 0.3) < radius
    mask &= Y < y + 1
    for row in range(3):
        middle, half = x + random.uniform(-0.35, 0.35) * length, length * (0.5 - 0.13 * row)
        mask |= capsule(X, Y, (middle - half, y + 2 * row), (middle + half, y + 2 * row), 1.2)
    top, body, under, rim = colors(codes)
    image[mask] = body
    image[mask & ~shift(mask, 3, 4)] = top
    image[mask & (Y > y - 2 + 1.5 * noise(seed, X.shape, 2, 5))] = under
    image[mask & ~shift(mask, -1, -1) & (Y > y - 3)] = rim


def mountains(image: Array, top: Array, seed: int, codes: str, haze: str) -> None:
    shade, lit = colors(codes)
    mask, depth = Y > top, Y - top
    # A slope's light runs down from the skyline, along crooked spurs.
    source = np.clip(X + 0.45 * depth + 1.8 * noise(seed, X.shape, 2.5, 6), 0, WIDTH - 1).astype(int)
    slope = np.gradient(np.convolve(top, np.ones(5) / 5, "same"))[source]
    facing = slope * np.sign(SUN[0] - X) > 0.05 + depth / 70
    color = np.where(facing[..., None], lit, shade)
    mist = bands(np.linspace(0, 0.8, 5), (Y - top.mean() + 4) / 52, dither=0.7)[..., None]
    image[mask] = (color + (rgba(haze) - color) * mist)[mask]


def pine(x: float, y: float, height: float) -> Array:
    down = (Y - y) / height + 1
    tiers = (down * max(3, height // 9)) % 1
    boughs = abs(X - x) < height * (0.19 * down + 0.07 * tiers)
    return (down > 0) & (down < 1) & np.where(down < 0.92, boughs, abs(X - x) < 1 + height / 40)


def forest(image: Array, top: Array, seed: int, code: str, height: float) -> None:
    mask = Y > top
    random = np.random.RandomState(seed)
    for x in np.flatnonzero((noise(seed, (WIDTH,), 14) > -0.4) & (random.rand(WIDTH) < 0.22)):
        mask |= pine(x + 0.5, top[x] + 3, height * random.uniform(0.55, 1))
    image[mask] = rgba(code)


def village(image: Array, ground: Array) -> None:
    wall, roof, window = colors("463468 35285a ffd27a")
    for x, half, tall in ((470, 8, 10), (492, 10, 14), (512, 5, 28), (530, 9, 12), (20, 8, 11), (44, 10, 13)):
        eaves = int(ground[x]) - tall
        image[(abs(X - x) < half) & (Y > eaves)] = wall
        peak = eaves - (16 if tall > 20 else half)
        image[polygon(X, Y, [(x - half - 2, eaves + 1), (x, peak), (x + half + 2, eaves + 1)])] = roof
        for left in range(x - half + 4, x + half - 3, 6):
            image[eaves + 4 : eaves + 7, left : left + 2] = window
    x, y = 578, int(ground[578]) - 36
    image[polygon(X, Y, [(x - 10, y + 44), (x - 5, y), (x, y - 7), (x + 5, y), (x + 10, y + 44)])] = wall
    image[y + 17 : y + 21, x - 1 : x + 2] = window
    for angle in 0.5 + np.arange(4) * np.pi / 2:
        along = (X - x) * np.cos(angle) + (Y - y) * np.sin(angle)
        across = (Y - y) * np.cos(angle) - (X - x) * np.sin(angle)
        sail = (along > 8) & (across < 6) & ((along % 4 < 2.6) | (across > 5))
        image[(along > 0) & (along < 29) & (across > -0.8) & ((across < 0.8) | sail)] = roof


def meadow(image: Array) -> None:
    random = np.random.RandomState(8)
    path = np.interp(X[0], CREST_X, CREST_Y)
    depth = Y - path
    blades = np.round(random.rand(WIDTH) ** 3 * 3.4)
    mask = depth > -5 - blades
    shade = (
        (depth + 5) / (SHORE_Y + 8 - path)
        + 0.06 * noise(9, X.shape, 2, 9)
        + 0.03 * noise(3, X.shape, 1.2, 0.5)
    )
    greens = colors("8fb058 68994f 4a8050 38684e 2c534a 234244")
    image[mask] = bands(greens, shade)[mask]
    image[mask & ~shift(mask, 0, 1)] = rgba("e2cf78")
    track = abs(depth + 0.5) < 2.6 + 0.5 * noise(10, X.shape, 1, 2)
    image[track] = bands(colors("b07c62 cf9c70 e2b67e"), 0.5 + 0.22 * noise(11, X.shape, 0.5, 2))[track]
    image[shift(track, 0, 1) & ~track] = rgba("4a8050")
    for across, down, kind in random.rand(330, 3):
        x = int(3 + across * (WIDTH - 6))
        y = int(path[x] + 10 + down * (SHORE_Y - 16 - path[x]))
        green = greens[int(np.clip(shade[y, x] * len(greens) - 1.3, 0, 4))]
        image[y - 2 : y + 1, x] = image[y - 1, x - 2] = image[y, x - 1] = image[y - 1 : y + 1, x + 2] = green
        if kind > 0.8:
            image[y - 3, x - 1 : x + 2] = image[y - 4 : y - 1, x] = colors("f4a0b4 e8dcf0 9db4f4")[x % 3]
            image[y - 3, x] = rgba("ffd860")


def shore(image: Array) -> None:
    image[Y > SHORE_Y - 4 + noise(12, X.shape, 3, 2)] = rgba("3a2c44")
    for across, size in np.random.RandomState(13).rand(64, 2):
        radius = 3 + 6 * size**3
        rock = np.hypot((X - across * WIDTH) / 1.5, Y - SHORE_Y + 1) < radius
        image[grow(rock)] = rgba("26203a")
        image[rock] = rgba("524a6c")
        image[rock & ~shift(rock, -2, 3)] = rgba("756688")
        image[rock & ~shift(rock, -1, 1)] = rgba("b08c98")
    image[SHORE_Y:] = bands(colors("2a3a7c 2f4488 344c94"), (Y - SHORE_Y) / 40, dither=1)[SHORE_Y:]


def draw() -> dict[str, Array]:
    image = sky()
    cloud(image, 1, 250, 66, 120, "5a4088 6e4890 b05c94 ee8c90")
    cloud(image, 2, 548, 84, 140, "7c4a8c 985490 dc7088 ffb08c")
    cloud(image, 3, 70, 112, 110, "87498a a45590 dc7088 ffa486")
    cloud(image, 4, 352, 128, 84, "c8628a dc7486 ffa07e ffdc9c")
    valley = 34 * np.exp(-(((X[0] - SUN[0]) / 80) ** 2))
    mountains(image, 156 + valley + ridge(5, (58, 24), (15, 4), (5, 1.2)), 1, "8a5290 bb6a90", "e08488")
    mountains(image, 192 + valley / 3 + ridge(6, (46, 14), (12, 3), (4, 1)), 2, "5f4284 86528c", "a86290")
    forest(image, 224 + 4 * noise(6, (WIDTH,), 30), 6, "55407a", 15)
    ground = 234 + 2 * noise(7, (WIDTH,), 30)
    village(image, ground)
    image[Y > ground] = rgba("35305e")
    for x, height in ((84, 52), (106, 74), (128, 46), (622, 64), (640, 84), (372, 34), (388, 46)):
        tree = pine(x + 0.5, float(np.interp(x, CREST_X, CREST_Y)), height)
        image[tree] = rgba("22304a")
        toward_sun = 1 if x < SUN[0] else -1
        image[tree & ~shift(tree, -4 * toward_sun, 2)] = rgba("2c4c52")
        image[tree & ~shift(tree, -toward_sun, 1)] = rgba("5a7860")
    meadow(image)
    shore(image)
    return {"samples/hill.png": image}
