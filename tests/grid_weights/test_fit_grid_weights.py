"""The script that fits the grid detector's weights."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from harness import BINARY, ROOT
from PIL import Image, ImageDraw


def draw_sheets(folder: Path) -> None:
    """Twelve sheets of a wobbling figure and four textures, with their manifest."""
    rng = np.random.default_rng(1)
    manifest: list[dict] = []
    for index in range(12):
        columns, rows, cell = rng.integers([3, 1, 18], [7, 4, 40]).tolist()
        sheet = Image.new("RGBA", (columns * cell, rows * cell))
        color = tuple(rng.integers(60, 256, 3).tolist())
        for corner in np.ndindex(columns, rows):
            centre, radius = (np.array(corner) + 0.5) * cell, rng.uniform(0.25, 0.4, 2) * cell
            ImageDraw.Draw(sheet).ellipse([*(centre - radius), *(centre + radius)], color, "black")
        sheet.save(folder / f"sheet{index}.png")
        manifest.append({"file": f"sheet{index}.png", "columns": columns, "rows": rows})
    for index in range(4):
        noise = Image.fromarray(rng.integers(0, 256, (9, 9, 3), np.uint8))
        noise.resize((64, 64), Image.BICUBIC).save(folder / f"texture{index}.png")
        manifest.append({"file": f"texture{index}.png"})
    (folder / "manifest.json").write_text(json.dumps(manifest))


def test_the_fit_recovers_from_a_spoiled_weight(tmp_path: Path) -> None:
    draw_sheets(tmp_path)
    header = (ROOT / "src/sheet/grid_score.h").read_text()
    # A reward for cutting through art, where there should be a penalty.
    spoiled = re.sub(r"cutsThroughArt = \S+;", "cutsThroughArt = 6;", header)
    (tmp_path / "spoiled.h").write_text(spoiled)

    command: list[str | Path] = [sys.executable, "-B", ROOT / "scripts/fit_grid_weights.py", tmp_path]
    command += ["--repack", "1", "--pull", "0.1", "--start", tmp_path / "spoiled.h"]
    command += ["--program", BINARY.parent / "tests/grid_evidence"]
    report, struct = subprocess.check_output(command, text=True, timeout=120).split("\n\n", 1)

    held_out = re.findall(r"held out, .*: (\d+) of (\d+) right before, (\d+) after", report)
    before, total, after = np.array(held_out, int).sum(axis=0)
    assert before < total / 2 and after == total, report

    # It goes back only as far as these easy sheets need, but further than any other weight moves.
    old, new = (dict(re.findall(r"^    double (\w+) = (\S+);", text, re.M)) for text in (spoiled, struct))
    assert list(new) == list(old)
    moves = {name: float(new[name]) - float(old[name]) for name in old}
    assert moves.pop("cutsThroughArt") < -max(abs(move) for move in moves.values())
