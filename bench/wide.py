"""Times each feature on a usual input and on one with ten times the work, to show how it grows."""

import json
import plistlib
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image
from processes import Command, race
from sheets import ROOT, SAMPLES, ZOETROPE, fire_sheet

Job = Callable[[Path, int], Command]


def still(extension: str) -> Job:
    def job(folder: Path, times: int) -> Command:
        sheet = fire_sheet(round(205 * times**0.5))
        (sheet.convert("RGB") if extension == "jpg" else sheet).save(folder / f"sheet.{extension}")
        return ["info", folder / f"sheet.{extension}"]

    return job


def flames(count: int) -> list[Image.Image]:
    sheet = fire_sheet(128)
    corners = [(index % 5 * 128, index // 5 % 5 * 128) for index in range(count)]
    return [sheet.crop((x, y, x + 128, y + 128)) for x, y in corners]


def animation(extension: str) -> Job:
    def job(folder: Path, times: int) -> Command:
        first, *rest = flames(25 * times)
        first.save(folder / f"flames.{extension}", save_all=True, append_images=rest, duration=40, method=0)
        return ["info", folder / f"flames.{extension}"]

    return job


def numbered_images(folder: Path, times: int) -> Command:
    for index, frame in enumerate(flames(25 * times)):
        frame.save(folder / f"flame{index}.png")
    return ["info", folder]


def atlas(extension: str) -> Job:
    def job(folder: Path, times: int) -> Command:
        fire_sheet(205).save(folder / "page.png")
        places = {f"run{i}": (i % 250 * 4, i // 250 * 4) for i in range(5000 * times)}
        rects = {name: {"frame": {"x": x, "y": y, "w": 4, "h": 4}} for name, (x, y) in places.items()}
        cocos = {name: {"x": x, "y": y, "width": 4, "height": 4} for name, (x, y) in places.items()}
        tags = [
            f'<SubTexture name="{name}" x="{x}" y="{y}" width="4" height="4"/>'
            for name, (x, y) in places.items()
        ]
        texts = {
            "json": json.dumps({"frames": rects}),
            "plist": plistlib.dumps({"frames": cocos}).decode(),
            "xml": f"<TextureAtlas>{''.join(tags)}</TextureAtlas>",
            "atlas": "page.png\n"
            + "".join(f"{name}\nbounds: {x},{y},4,4\n" for name, (x, y) in places.items()),
        }
        (folder / f"page.{extension}").write_text(texts[extension])
        return ["info", folder / f"page.{extension}"]

    return job


def layers(folder: Path, times: int) -> Command:
    count, sheet = 100 * times, {"files": [str(SAMPLES / "walker.png")]}
    document = {
        "zoetrope": 1,
        "canvas": {"size": [1280, 720]},
        "layers": [
            {
                "id": i,
                "instance": i,
                "sheet": sheet,
                "place": {"offset": [i % 40 * 30 - 600, i // 40 * 26 - 320]},
            }
            for i in range(count)
        ],
        "instances": [{"id": i} for i in range(count)],
    }
    (folder / "many.zoetrope").write_text(json.dumps(document))
    return ["render", folder / "many.zoetrope", "-o", folder / "out.png"]


def export(name: str) -> Job:
    return lambda folder, times: [
        "export",
        SAMPLES / "fire.png",
        "--scale",
        2,
        "--fps",
        25,
        "--duration",
        times,
        "-o",
        folder / name,
    ]


JOBS: dict[str, Job] = {
    **{f"open a 1024 px .{kind} and find its grid": still(kind) for kind in ("png", "jpg", "webp", "tga")},
    **{f"open a .{kind} of 25 frames": animation(kind) for kind in ("gif", "apng", "webp")},
    "open a folder of 25 frames": numbered_images,
    **{f"open a .{kind} atlas of 5,000 frames": atlas(kind) for kind in ("json", "plist", "xml", "atlas")},
    "render a document of 100 layers": layers,
    **{
        f"export 25 frames of 192x256 as {name}": export(name)
        for name in ("a.gif", "a.apng", "a.webp", "a.mp4", "a.webm", "%d.png", "sheet.png")
    },
}


def frame_ms(material: object, members: int) -> float:
    """A crowd of 48 px members that snakes over the canvas."""
    rows = members // 25
    points = [f"{x},{60 + 650 * row / rows}" for row in range(rows) for x in ((0, 1280), (1280, 0))[row % 2]]
    crowd = ["--crowd", "--path", " ".join(points), "--size", "1280x720", "--material", material]
    command = [ZOETROPE, "bench", SAMPLES / "walker.png", *crowd, "--count", 20]
    return float(subprocess.check_output([str(word) for word in command], text=True).split()[0])


def measure(folder: Path) -> Iterator[tuple[str, float, float]]:
    for index, (work, job) in enumerate(JOBS.items()):
        commands = []
        for times in (1, 10):
            (folder / f"{index}-{times}").mkdir()
            commands.append([ZOETROPE, *job(folder / f"{index}-{times}", times)])
        usual, large = race(commands, 3)
        yield work, usual.ms, large.ms
    for name, material in {
        "sprite": "sprite",
        "lit": "lit",
        "lit graph": ROOT / "assets/graphs/lit.json",
    }.items():
        yield f"a frame of a crowd of 100, {name}", frame_ms(material, 100), frame_ms(material, 1000)
