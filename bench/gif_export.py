#!/usr/bin/python3 -B
"""Compares GIF export with ffmpeg's on 5x5 sheets of 512 px frames: time, size and PSNR.

With no arguments it makes its own sheets. Any others are enlarged to that size.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence

ROOT = Path(__file__).resolve().parent.parent
SIDE, CELLS, RUNS = 512, 5, 7
FILTERS = "untile=5x5,split[a][b];[a]palettegen[p];[b][p]paletteuse"
FFMPEG = ["ffmpeg", "-nostdin", "-v", "error", "-y"]


def enlarged(image: Image.Image) -> Image.Image:
    image = image.convert("RGBA").resize((SIDE * CELLS, SIDE * CELLS), Image.BICUBIC)
    return Image.alpha_composite(Image.new("RGBA", image.size, "#202030"), image).convert("RGB")


def own_sheets(folder: Path) -> dict[str, Image.Image]:
    flames = np.array(Image.open(ROOT / "assets/samples/fire.png").convert("RGBA"))
    cells = [cell for row in np.vsplit(flames, 4) for cell in np.hsplit(row, 8)]
    fire = np.vstack([np.hstack(cells[first : first + CELLS]) for first in range(0, CELLS**2, CELLS)])
    sheets = {"fire": enlarged(Image.fromarray(fire))}
    for name, source in (
        ("mandelbrot", "mandelbrot=s=512x512:end_pts=30"),
        ("test card", "testsrc2=s=512x512,gblur=2"),
    ):
        path = str(folder / f"{name}.png")
        tiling = ["-vf", "format=rgb24,tile=5x5", "-frames:v", "1"]
        subprocess.run([*FFMPEG, "-f", "lavfi", "-i", source, *tiling, path], check=True)
        sheets[name] = Image.open(path)
    return sheets


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def psnr(gif: str, sheet: Image.Image) -> float:
    cells = np.array(sheet).reshape(CELLS, SIDE, CELLS, SIDE, 3).swapaxes(1, 2).reshape(-1, SIDE, SIDE, 3)
    frames = zip(ImageSequence.Iterator(Image.open(gif)), cells, strict=True)
    errors = [np.mean((np.array(frame.convert("RGB"), float) - cell) ** 2) for frame, cell in frames]
    return float(10 * np.log10(255**2 / np.mean(errors))) if any(errors) else np.inf


def compare(name: str, sheet: Image.Image, folder: Path) -> None:
    source, ours, theirs = (str(folder / file) for file in ("sheet.png", "ours.gif", "theirs.gif"))
    sheet.save(source)
    options = ["--grid", "5x5", "--frames", "25", "--fps", "25", "-o", ours]
    commands = {
        ours: [str(ROOT / "build/release/zoetrope"), "export", source, *options],
        theirs: [*FFMPEG, "-framerate", "1", "-i", source, "-filter_complex", FILTERS, theirs],
    }
    # Taking turns spreads other programs' load over both.
    best = np.min([[seconds(command) for command in commands.values()] for _ in range(RUNS)], 0)
    sizes = " / ".join(f"{Path(gif).stat().st_size / 1000:.0f}" for gif in commands)
    quality = " / ".join(f"{psnr(gif, sheet):.1f}" for gif in commands)
    print(f"| {name} | {best[0]:.2f} / {best[1]:.2f} | {sizes} | {quality} |")


if __name__ == "__main__":
    print("| Sheet | Seconds | kB | PSNR, dB |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        given = {Path(file).name: enlarged(Image.open(file)) for file in sys.argv[1:]}
        for title, picture in (given or own_sheets(Path(scratch))).items():
            compare(title, picture, Path(scratch))
