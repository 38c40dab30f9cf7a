"""Runs the built program as a user's script would, and makes and compares pictures."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("ZOETROPE_BINARY", ROOT / "build/release/zoetrope"))


class Zoetrope:
    """The program, without a display, in a scratch folder that also holds its settings."""

    def __init__(self, folder):
        self.folder = folder
        desktop = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
        self.env = {name: value for name, value in os.environ.items() if name not in desktop}
        self.env |= {"XDG_CONFIG_HOME": str(folder / "config"), "XDG_STATE_HOME": str(folder / "state")}

    def attempt(self, *words, **options):
        command = [str(BINARY), *map(str, words)]
        options = {"cwd": self.folder, "env": self.env, "timeout": 120} | options
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    def run(self, *words):
        done = self.attempt(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, status, *words):
        """The message of a command that must fail with this exit status."""
        done = self.attempt(*words)
        assert done.returncode == status, done.stderr
        return done.stderr

    def info(self, *words):
        return json.loads(self.run("info", *words, "--json"))

    def render(self, *words, **values):
        """Keyword arguments are material parameters."""
        self.run("render", *words, *settings(**values), "-o", "rendered.png")
        return load(self.folder / "rendered.png")

    def save(self, name, pixels):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.asarray(pixels, np.uint8)).save(path, format="PNG")
        return path

    def write(self, name, content):
        """Writes text as it is, and anything else as JSON."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    def save_atlas(self, name, frames):
        """Writes frames as a TexturePacker atlas, each trimmed, and every other one turned."""
        entries, stored, x = {}, [], 0
        for index, frame in enumerate(frames):
            rows, columns = (np.flatnonzero(frame[..., 3].any(axis=axis)) for axis in (1, 0))
            art = frame[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            size = {"w": art.shape[1], "h": art.shape[0]}
            entries[f"pose{index}"] = {
                "frame": {"x": x, "y": 0} | size,
                "rotated": index % 2 == 0,
                "spriteSourceSize": {"x": int(columns[0]), "y": int(rows[0])} | size,
                "sourceSize": {"w": frame.shape[1], "h": frame.shape[0]},
            }
            stored.append(np.rot90(art, -1) if index % 2 == 0 else art)
            x += stored[-1].shape[1]
        height = max(len(art) for art in stored)
        padded = [np.pad(art, ((0, height - len(art)), (0, 0), (0, 0))) for art in stored]
        self.save(f"{name}.png", np.hstack(padded))
        return self.write(f"{name}.json", {"frames": entries, "meta": {"image": f"{Path(name).name}.png"}})


def settings(**values):
    return [word for name, value in values.items() for word in ("--set", f"{name}={value}")]


def load(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def flat(color, width=16, height=16):
    return np.tile(np.array([*color, 255][:4], np.uint8), (height, width, 1))


def speckles(seed, width=16, height=12):
    """Opaque random texels, in which any shift, flip or wrong frame shows."""
    colors = np.random.default_rng(seed).integers(256, size=(height, width, 3))
    return np.dstack([colors, np.full((height, width), 255)]).astype(np.uint8)


def sheet_of(frames, columns):
    cells = [*frames, *[np.zeros_like(frames[0])] * (-len(frames) % columns)]
    return np.vstack([np.hstack(cells[i : i + columns]) for i in range(0, len(cells), columns)])


def times_alpha(pixels):
    pixels = np.asarray(pixels, float)
    return np.concatenate([pixels[..., :3] * pixels[..., 3:] / 255, pixels[..., 3:]], axis=-1)


def assert_close(got, want, tolerance=1):
    """Colour counts as far as it can be seen. `want` is a picture, or one colour for all of it."""
    want = np.asarray(want)
    if want.ndim == 1:
        want = np.broadcast_to([*want, 255][:4], got.shape)
    assert got.shape == want.shape
    error = np.abs(times_alpha(got) - times_alpha(want)).max(axis=-1)
    worst = np.unravel_index(error.argmax(), error.shape)
    assert error.max() <= tolerance, (
        f"{(error > tolerance).sum()} pixels differ; at {worst[::-1]} got {got[worst]}, wanted {want[worst]}"
    )
