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
from processes import Command, core_shares, own_display, race

ROOT = Path(__file__).resolve().parent.parent
ZOETROPE = ROOT / "build/release/zoetrope"
PEERS = ROOT / "build/release/bench"
LOVE = ["love", ROOT / "bench/peers/love"]
SAMPLES = ROOT / "assets/samples"
WALKER = SAMPLES / "walker.png"

Row = tuple[str, str, str, str]


def ratio_row(work: str, ours: float, peers: dict[str, float], unit: str = "ms") -> Row:
    listed = ", ".join(f"{name} {figure:.1f} {unit}" for name, figure in peers.items())
    return work, f"{ours:.1f} {unit}", listed, f"{min(peers.values()) / ours:.1f}"


def fire_sheet(path: Path, cell_px: int, backdrop: bool = False) -> Path:
    """25 frames of the fire sample in 5x5 cells; on a backdrop, they have thousands of colours."""
    fire, hill = (
        Image.open(SAMPLES / "fire.png").convert("RGBA"),
        Image.open(SAMPLES / "hill.png").convert("RGBA"),
    )
    width, height, size = fire.width // 8, fire.height // 4, (cell_px, cell_px)
    sheet = Image.new("RGBA", (5 * cell_px, 5 * cell_px))
    for index in range(25):
        x, y = index % 8 * width, index // 8 * height
        cell = fire.crop((x, y, x + width, y + height)).resize(size, Image.BICUBIC)
        if backdrop:
            cell = Image.alpha_composite(
                hill.crop((index, 0, 360 + index, 360)).resize(size, Image.BICUBIC), cell
            )
        sheet.paste(cell, (index % 5 * cell_px, index // 5 * cell_px))
    sheet.save(path)
    return path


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
    sheet = fire_sheet(folder / "large.png", 1638)
    ours, love = race([[ZOETROPE, sheet, "--quit-after", 0], [*LOVE, sheet, 5, 5, 1, 600, 1]], 3)
    memory = ours.peak_bytes / (8190 * 8190 * 4)
    yield ratio_row(
        f"an 8190 px PNG to first picture (peak memory {memory:.2f} times the image)",
        ours.ms,
        {"LÖVE": love.ms},
    )


def gif(folder: Path) -> Iterator[Row]:
    sheet = fire_sheet(folder / "colours.png", 512, backdrop=True)
    graph = "untile=5x5,setpts=N/(10*TB),split[a][b];[a]palettegen[p];[b][p]paletteuse"
    ours, ffmpeg = race(
        [
            [ZOETROPE, "export", sheet, "--grid", "5x5", "--fps", 10, "-o", folder / "ours.gif"],
            [
                "ffmpeg",
                "-v",
                "error",
                "-y",
                "-i",
                sheet,
                "-filter_complex",
                graph,
                "-r",
                10,
                folder / "ffmpeg.gif",
            ],
        ],
        5,
    )
    cells = np.array(Image.open(sheet).convert("RGB"), float).reshape(5, 512, 5, 512, 3).swapaxes(1, 2)

    def quality(path: Path) -> str:
        frames = np.array(
            [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(path))]
        )
        decibels = 10 * np.log10(255**2 / np.mean((frames - cells.reshape(frames.shape)) ** 2))
        return f", {decibels:.1f} dB, {path.stat().st_size // 1000} kB"

    work, own, peer, ratio = ratio_row("a GIF of 25 frames of 512 px", ours.ms, {"ffmpeg": ffmpeg.ms})
    yield work, own + quality(folder / "ours.gif"), peer + quality(folder / "ffmpeg.gif"), ratio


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
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as folder, nullcontext() if arguments.desktop else own_display():
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
        print("| work | Zoetrope | peers | times better |\n| --- | --- | --- | --- |")
        for name in arguments.parts or PARTS:
            for row in PARTS[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
