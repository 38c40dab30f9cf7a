"""Runs `zoetrope export`, and reads what it writes with Pillow and ffmpeg."""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from harness import BINARY, Zoetrope
from PIL import Image, ImageSequence


def strip(folder, frames, name="sheet.png"):
    """Saves the frames in a row, and gives the arguments that open them."""
    Image.fromarray(np.hstack(frames)).save(folder / name)
    return [folder / name, "--grid", f"{len(frames)}x1", "--frames", len(frames)]


def numbered(count, size=(4, 4)):
    """Flat frames that number_of() tells apart."""
    return [np.full((*size, 4), (10 * index, 90, 200, 255), np.uint8) for index in range(count)]


def number_of(frame):
    return round(int(frame[1, 1, 0]) / 10)


def atlas(folder, durations, tags=(), name="atlas"):
    """An Aseprite sheet of numbered() frames."""
    strip(folder, numbered(len(durations)), name + ".png")
    frames = [
        {"filename": f"f{i}", "frame": {"x": 4 * i, "y": 0, "w": 4, "h": 4}, "duration": duration}
        for i, duration in enumerate(durations)
    ]
    path = folder / (name + ".json")
    path.write_text(json.dumps({"frames": frames, "meta": {"image": name + ".png", "frameTags": list(tags)}}))
    return path


def command(*arguments):
    return [BINARY, "export", *map(str, arguments)]


def export(*arguments, status=0, **options):
    """Gives what was said on standard error."""
    result = Zoetrope(Path(tempfile.gettempdir())).attempt("export", *arguments, **options)
    assert result.returncode == status, result.stderr
    return result.stderr


def read_animation(path):
    """The frames, with nothing under their clear pixels, and their durations in milliseconds."""
    frames, durations = [], []
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            pixels = np.array(frame.convert("RGBA"))
            frames.append(pixels * (pixels[..., 3:] > 0))
            durations.append(frame.info["duration"])
    return frames, durations


def probe(path):
    text = subprocess.check_output(["ffprobe", "-v", "error", "-of", "json", "-show_streams", path])
    return json.loads(text)["streams"][0]


def decode(path, *input_options, count=10_000):
    stream = probe(path)
    output = f"-frames:v {count} -fps_mode passthrough -f rawvideo -pix_fmt rgba -".split()
    raw = subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", *input_options, "-i", path, *output])
    return np.frombuffer(raw, np.uint8).reshape(-1, stream["height"], stream["width"], 4)
