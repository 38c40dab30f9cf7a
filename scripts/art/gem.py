"""A turning ruby in a band of gold, ray-traced as a convex solid, with maps for the lit material."""

import numpy as np

from .paint import TAU, Array, centres, gradient, normal_map, opaque, pack, rgba, shrink, unit

SIZE, FRAMES, SAMPLES = 96, 16, 2
TILT = 0.36
RUBY = "4a0a38 8c0f44 d01c50 f8466a ff8c98 ffdcd4"


def facets(turn: float) -> tuple[Array, Array, Array]:
    """Each plane's normal in view space, its distance from the centre, and whether it is gold."""
    # Count, offset in steps, the normal's elevation, a radius and height on the plane, gold.
    rings = (
        (1, 0, TAU / 4, 0, 0.56, False),
        (8, 0.5, 1.02, 0.52, 0.56, False),
        (8, 0, 0.88, 0.56, 0.56, False),
        (16, 0.5, 0.76, 0.91, 0.27, False),
        (16, 0.5, 0.3, 0.93, 0.235, True),
        (16, 0.5, -0.3, 0.93, 0.185, True),
        (16, 0.5, -0.58, 0.91, 0.15, False),
        (8, 0, -0.76, 0, -0.92, False),
    )
    normals, distances, gold = [], [], []
    for count, offset, elevation, radius, height, is_gold in rings:
        for angle in turn + (np.arange(count) + offset) * TAU / count:
            x, y, z = np.cos(elevation) * np.sin(angle), np.sin(elevation), np.cos(elevation) * np.cos(angle)
            normals.append((x, y * np.cos(TILT) - z * np.sin(TILT), y * np.sin(TILT) + z * np.cos(TILT)))
            distances.append(radius * np.cos(elevation) + height * y)
            gold.append(is_gold)
    return np.array(normals), np.array(distances), np.array(gold)


def draw_frame(turn: float) -> list[Array]:
    normals, distances, gold = facets(turn)
    x, y = centres(SIZE * SAMPLES, SIZE * SAMPLES)
    origin = np.dstack([x / x.max() * 2.2 - 1.1, 1.02 - y / y.max() * 2.2, 0 * x])
    depth = (distances - origin @ normals.T) / normals[:, 2]
    fronts = np.where(normals[:, 2] > 0, depth, np.inf)
    facet, front = fronts.argmin(-1), fronts.min(-1)
    inside = front > np.where(normals[:, 2] < 0, depth, -np.inf).max(-1)
    normal, is_gold = normals[facet], gold[facet][..., None]

    # The facet that the refracted ray meets from within gives the stone its inner pattern.
    point, ray = origin + front[..., None] * (0, 0, 1), unit((0, 0, -1) - 0.75 * normal)
    closing = ray @ normals.T
    inner = normals[np.where(closing > 1e-6, (distances - point @ normals.T) / closing, np.inf).argmin(-1)]
    sparkle = 0.52 + 0.24 * np.sin(inner @ (4.0, 2.0, 3.0) + normal @ (2.0, 3.0, 0.0)) + 0.16 * normal[..., 1]
    seam = (np.partition(fronts, 1, -1)[..., 1] - front) < 0.008
    albedo = np.where(is_gold, rgba("ffc650"), gradient(RUBY, np.round((sparkle + 0.16 * seam) * 24) / 24))
    albedo[..., 3] = 255 * inside

    def masked(image: Array, outside: Array) -> Array:
        return shrink(np.where(inside[..., None], image, outside), SAMPLES)

    return [
        shrink(albedo, SAMPLES),
        masked(normal_map(normal), rgba("8080ff")),
        masked(np.where(is_gold, rgba("ffd070"), rgba("fff0f4")), rgba("000000")),
        masked(np.where(is_gold, rgba("484848"), rgba("707070")), rgba("707070")),
    ]


def draw() -> dict[str, Array]:
    # The cut repeats eight times round, so an eighth of a turn is a loop.
    color, *maps = zip(
        *(draw_frame((frame + 0.5) / FRAMES * TAU / 8) for frame in range(FRAMES)), strict=True
    )
    images = {
        f"samples/gem_{kind}.png": opaque(pack(frames, 4)) for kind, frames in zip("nsg", maps, strict=True)
    }
    return {"samples/gem.png": pack(color, 4), **images}
