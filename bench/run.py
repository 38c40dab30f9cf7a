"""Runs zoetrope beside its peers on the same work, and prints the ratios as a Markdown table."""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence
from processes import Command, core_shares, own_display, race, run_once
from sheets import ROOT, SAMPLES, ZOETROPE, fire_sheet
from wide import measure

PEERS = ROOT / "build/release/bench"
LOVE = ["love", ROOT / "bench/peers/love"]
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
WALKER = SAMPLES / "walker.png"

Row = tuple[str, str, str, str]


def ratio_row(work: str, ours: float, peers: dict[str, float], unit: str = "ms") -> Row:
    listed = ", ".join(f"{name} {figure:.1f} {unit}" for name, figure in peers.items())
    return work, f"{ours:.1f} {unit}", listed, f"{min(peers.values()) / ours:.1f}"


def colourful_sheets(folder: Path) -> Iterator[Path]:
    """Opaque sheets of 5x5 frames of 512 px, with thousands of colours."""
    fire = fire_sheet(512)
    Image.alpha_composite(Image.new("RGBA", fire.size, "#202030"), fire).convert("RGB").save(
        folder / "fire.png"
    )
    yield folder / "fire.png"
    for name, source in [
        ("fractal", "mandelbrot=s=512x512:end_pts=30"),
        ("test card", "testsrc2=s=512x512,gblur=2"),
    ]:
        tiling = ["-vf", "format=rgb24,tile=5x5", "-frames:v", 1]
        run_once([*FFMPEG, "-f", "lavfi", "-i", source, *tiling, folder / f"{name}.png"])
        yield folder / f"{name}.png"


def gif_quality(path: Path, sheet: Path) -> str:
    cells = np.array(Image.open(sheet)).reshape(5, 512, 5, 512, 3).swapaxes(1, 2).reshape(25, 512, 512, 3)
    frames = zip(ImageSequence.Iterator(Image.open(path)), cells, strict=True)
    error = np.mean([np.mean((np.array(frame.convert("RGB"), float) - cell) ** 2) for frame, cell in frames])
    return f", {10 * np.log10(255**2 / error):.1f} dB, {path.stat().st_size // 1000} kB"


def sprites(_: Path) -> Iterator[Row]:
    frames = 40
    for count, height in [(10_000, 32), (1000, 128), (100_000, 8)]:
        ours = [ZOETROPE, "bench", WALKER, "--grid", "8x4", "--scatter", count, "--sprite-size", height]
        ours += ["--filter", "linear", "--size", "1280x720", "--background", "#000", "--count"]
        work = [WALKER, 8, 4, count, height]
        programs: list[Command] = [ours, [PEERS / "sfml_sprites", *work], [*LOVE, *work]]
        runs = race([[*program, length] for program in programs for length in (2, frames + 2)], 3)
        own, sfml, love = ((runs[i + 1].ms - runs[i].ms) / frames for i in (0, 2, 4))
        yield ratio_row(f"a frame of {count:,} sprites, {height} px high", own, {"SFML": sfml, "LÖVE": love})


def start(_: Path) -> Iterator[Row]:
    commands: list[Command] = [
        [ZOETROPE, WALKER, "--quit-after", 0],
        [*LOVE, WALKER, 8, 4, 1, 480, 1],
        [PEERS / "empty_window"],
    ]
    ours, love, empty = race(commands, 15)
    yield ratio_row(
        f"start to first picture (an empty window: {empty.ms:.0f} ms)", ours.ms, {"LÖVE": love.ms}
    )


def idle(_: Path) -> Iterator[Row]:
    playing, paused = core_shares([ZOETROPE, WALKER], 5)
    love, _paused = core_shares([*LOVE, WALKER, 8, 4, 1, 480, 10**6, 60], 5)
    yield ratio_row(
        f"a core's time while playing (paused: {100 * paused:.1f} %)",
        100 * playing,
        {"LÖVE": 100 * love},
        "%",
    )


def large(folder: Path) -> Iterator[Row]:
    sheet = folder / "large.png"
    fire_sheet(1638).save(sheet)
    ours, love = race([[ZOETROPE, sheet, "--quit-after", 0], [*LOVE, sheet, 5, 5, 1, 600, 1]], 3)
    memory = ours.peak_bytes / (8190 * 8190 * 4)
    yield ratio_row(
        f"an 8190 px PNG to first picture (peak memory {memory:.2f} times the image)",
        ours.ms,
        {"LÖVE": love.ms},
    )


def gif(folder: Path) -> Iterator[Row]:
    filters = "untile=5x5,split[a][b];[a]palettegen[p];[b][p]paletteuse"
    own_gif, peer_gif = folder / "ours.gif", folder / "ffmpeg.gif"
    for sheet in colourful_sheets(folder):
        export = [ZOETROPE, "export", sheet, "--grid", "5x5", "--fps", 25, "-o", own_gif]
        ours, ffmpeg = race(
            [export, [*FFMPEG, "-framerate", 1, "-i", sheet, "-filter_complex", filters, peer_gif]], 5
        )
        work, own, peer, ratio = ratio_row(
            f"a GIF of 25 frames of 512 px: {sheet.stem}", ours.ms, {"ffmpeg": ffmpeg.ms}
        )
        yield work, own + gif_quality(own_gif, sheet), peer + gif_quality(peer_gif, sheet), ratio


def crowd(_: Path) -> Iterator[Row]:
    for members in (100, 100_000):
        # Members 8 px wide, one every 9 px, along a path that runs off the canvas.
        path = ["--crowd", "--path", f"0,360 {9 * members},360", "--set", "height=8", "--set", "gap=0.125"]
        command = [ZOETROPE, "bench", WALKER, "--grid", "8x4", *path, "--size", "1280x720", "--count", 200]
        printed = subprocess.check_output([str(word) for word in command], text=True).split()
        yield f"a frame of a crowd of {members:,}, outside the driver", f"{printed[4]} ms", "", ""


PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    part.__name__: part for part in (sprites, start, idle, large, gif, crowd)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default all: {', '.join(PARTS)}")
    parser.add_argument("--desktop", action="store_true", help="use this display and its GPU instead of Xvfb")
    parser.add_argument("--wide", action="store_true", help="time every feature instead, without peers")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as folder, nullcontext() if arguments.desktop else own_display():
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
        if arguments.wide:
            print("| work | ms | ms for ten times the work |\n| --- | --- | --- |")
            for work, usual, tenfold in measure(Path(folder)):
                print(f"| {work} | {usual:.0f} | {tenfold:.0f} |", flush=True)
            fire_sheet(820).resize((4096, 4096)).save(Path(folder) / "large.png")
            print(flush=True)
            subprocess.run([PEERS / "edits", Path(folder) / "large.png"], check=True)
            return
        print("| work | Zoetrope | peers | times better |\n| --- | --- | --- | --- |")
        for name in arguments.parts or PARTS:
            for row in PARTS[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
