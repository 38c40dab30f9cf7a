"""Shapes, noise and colour ramps. Images are float RGBA from 0 to 255, with straight alpha."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

Array = np.ndarray[Any, Any]
Point = tuple[float, float]
TAU = 2 * np.pi


def rgba(code: str) -> Array:
    return np.array(list(bytes.fromhex(code.ljust(8, "f"))), float)


def colors(codes: str) -> Array:
    return np.array([rgba(code) for code in codes.split()])


def gradient(codes: str, t: Array) -> Array:
    stops = colors(codes)
    at = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(t, at, stops[:, channel]) for channel in range(4)], -1)


def bands(palette: Array, t: Array, dither: float = 0) -> Array:
    """Flat bands of the palette's colours, whose edges are dithered over that share of a band."""
    bayer = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47
    y, x = np.indices(t.shape)
    index = t * len(palette) + dither * bayer[y % 4, x % 4]
    return palette[np.clip(index, 0, len(palette) - 1).astype(int)]


def centres(width: int, height: int) -> tuple[Array, Array]:
    y, x = np.indices((height, width)) + 0.5
    return x, y


def smoothstep(low: float, high: float, x: Array) -> Array:
    t = np.clip((x - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def capsule(x: Array, y: Array, start: Point, end: Point, radius: float, end_radius: float = 0) -> Array:
    dx, dy = end[0] - start[0], end[1] - start[1]
    t = np.clip(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
    reach = radius + t * ((end_radius or radius) - radius)
    return np.hypot(x - start[0] - t * dx, y - start[1] - t * dy) <= reach


def polygon(x: Array, y: Array, corners: Sequence[Point]) -> Array:
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return inside


def shift(image: Array, dx: int, dy: int) -> Array:
    """Moves the picture right and down, filling with zeros."""
    pad = max(abs(dx), abs(dy))
    padded = np.pad(image, [(pad, pad)] * 2 + [(0, 0)] * (image.ndim - 2))
    return padded[pad - dy : pad - dy + image.shape[0], pad - dx : pad - dx + image.shape[1]]


def grow(mask: Array) -> Array:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def blur(field: Array, *sigmas: float) -> Array:
    """A Gaussian blur that wraps round, with one width for each axis."""
    axes = np.meshgrid(*(np.fft.fftfreq(n, 1.0) for n in field.shape), indexing="ij", sparse=True)
    exponent = sum((np.pi * sigma * axis) ** 2 for sigma, axis in zip(sigmas, axes, strict=True))
    return np.fft.ifftn(np.fft.fftn(field) * np.exp(-2 * exponent)).real


def noise(seed: int, shape: tuple[int, ...], *sigmas: float) -> Array:
    """Smooth noise of deviation 1 that tiles along every axis."""
    field = blur(np.random.RandomState(seed).normal(size=shape), *sigmas)
    return (field - field.mean()) / field.std()


def sample(field: Array, x: Array, y: Array) -> Array:
    """A bilinear lookup that wraps round."""
    height, width = field.shape
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)

    def along(row: Array) -> Array:
        a, b = field[row % height, left % width], field[row % height, (left + 1) % width]
        return a + (b - a) * (x - left)

    return along(top) + (along(top + 1) - along(top)) * (y - top)


def shrink(image: Array, factor: int) -> Array:
    """Averages blocks of pixels, weighting colour by alpha."""
    blocks = image.reshape(image.shape[0] // factor, factor, -1, factor, 4)
    alpha = blocks[..., 3:]
    color = (blocks[..., :3] * alpha).sum((1, 3)) / np.maximum(alpha.sum((1, 3)), 1e-9)
    return np.concatenate([color, alpha.mean((1, 3))], -1)


def opaque(color: Array) -> Array:
    return np.dstack([color[..., :3], np.full(color.shape[:2], 255)])


def normal_map(normals: Array) -> Array:
    return opaque(np.floor(normals * 127.5 + 128))


def pack(frames: Sequence[Array], columns: int) -> Array:
    return np.vstack([np.hstack(frames[i : i + columns]) for i in range(0, len(frames), columns)])


def save(image: Array, path: Path) -> None:
    """Writes a PNG, with a palette where 256 colours suffice."""
    pixels = np.ascontiguousarray(np.clip(np.round(image), 0, 255), np.uint8)
    pixels[pixels[..., 3] == 0] = 0
    palette, indices = np.unique(pixels.view(np.uint32), return_inverse=True)
    if len(palette) <= 256:
        picture = Image.fromarray(indices.reshape(pixels.shape[:2]).astype(np.uint8), "P")
        picture.putpalette(palette.tobytes(), "RGBA")
    else:
        picture = Image.fromarray(pixels[..., :3] if pixels[..., 3].all() else pixels)
    picture.save(path, optimize=True)
