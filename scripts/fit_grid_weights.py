#!/usr/bin/python3 -B
"""Fits the grid detector's weights to sheets whose grids are known, and prints them as C++.

Each folder has a manifest.json: a list of {"file", "columns", "rows"}, with "cell", "margin" and
"spacing" where the counts do not give the cells. An entry without counts should stay whole.
"""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
STRUCT = re.compile(r"^struct GridWeights \{.*?^\};", re.DOTALL | re.MULTILINE)
WEIGHT = re.compile(r"double (\w+) = (\S+);")
ROUNDS = 3  # New weights bring up new rivals, so the search is run again after each fit.


@dataclass
class Sheet:
    name: str
    kind: str
    pixels: np.ndarray
    count: tuple[int, int]  # Columns and rows.


def cut_frames(pixels: np.ndarray, entry: dict) -> list[np.ndarray]:
    """The cells that are not of one flat colour."""
    count = np.array([entry["columns"], entry["rows"]])
    margin, spacing = entry.get("margin", 0), entry.get("spacing", 0)
    room = np.array(pixels.shape[1::-1]) - 2 * margin + spacing
    cell = np.array(entry.get("cell", room / count - spacing))  # Fractions spread a remainder.
    width, height = cell.astype(int)
    if min(width, height) < 1:
        raise ValueError(f"the grid of {entry['file']} does not fit it")
    frames = []
    for row, column in np.ndindex(count[1], count[0]):
        x, y = np.rint(margin + (cell + spacing) * (column, row)).astype(int)
        frames.append(pixels[y : y + height, x : x + width])
    return [frame for frame in frames if frame.shape[:2] == (height, width) and (frame != frame[0, 0]).any()]


def repack(name: str, frames: list[np.ndarray], rng: np.random.Generator) -> Sheet:
    """A run of the frames with random columns, padding, tight cells, leftover pixels and colour key."""
    length = rng.integers(2, min(len(frames), 32) + 1)
    first = rng.integers(len(frames) - length + 1)
    cells = np.stack(frames[first : first + length])
    if rng.random() < 0.3 and cells[..., 3].any():
        ys, xs = np.nonzero(cells[..., 3].any(axis=0))
        cells = cells[:, ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
    columns = int(rng.integers(1, length + 1))
    rows = int(-(-length // columns))
    margin, spacing = rng.choice([0, 1, 2, 4, 8] if rng.random() < 0.3 else [0], 2)
    cell = np.array(cells.shape[1:3])
    leftover = rng.integers(cell // 2 + 1) if rng.random() < 0.1 else 0

    pixels = np.zeros((*((cell + spacing) * (rows, columns) - spacing + 2 * margin + leftover), 4), np.uint8)
    for index, frame in enumerate(cells):
        y, x = margin + (cell + spacing) * divmod(index, columns)
        pixels[y : y + cell[0], x : x + cell[1]] = frame
    if rng.random() < 0.2:
        pixels[pixels[..., 3] < 128] = (255, 0, 255, 255)
        pixels[..., 3] = 255
    return Sheet(f"{name} re-packed as {columns}x{rows}", "re-packed", pixels, (columns, rows))


def load(folder: Path, repacks: int, rng: np.random.Generator) -> list[list[Sheet]]:
    """Each image of a folder, followed by its re-packings."""
    families = []
    for entry in json.loads((folder / "manifest.json").read_text(encoding="utf-8")):
        path = folder / entry["file"]
        with Image.open(path) as image:
            pixels = np.array(image.convert("RGBA"))
        count = (entry["columns"], entry["rows"]) if entry.keys() & {"columns", "rows"} else (1, 1)
        if not all(isinstance(number, int) and number > 0 for number in count):
            raise ValueError(f"the columns and rows of {path.name} must be whole numbers from 1")
        family = [Sheet(str(path), "whole" if count == (1, 1) else "sheets", pixels, count)]
        if repacks and count != (1, 1) and len(frames := cut_frames(pixels, entry)) > 1:
            family += [repack(str(path), frames, rng) for _ in range(repacks)]
        families.append(family)
    return families


def search(program: Path, sheet: Sheet, weights: np.ndarray) -> np.ndarray:
    """A row for each candidate, the detector's choice first: 1 if it is right, then its evidence."""
    head = " ".join(map(str, [*sheet.pixels.shape[1::-1], *sheet.count, *weights])) + "\n"
    done = subprocess.run([program], input=head.encode() + sheet.pixels.tobytes(), capture_output=True)
    if done.returncode != 0:
        sys.exit(f"{sheet.name}: {program.name} failed: {done.stderr.decode().strip()}")
    table = np.loadtxt(done.stdout.splitlines(), ndmin=2)
    return np.column_stack([(table[:, :2] == sheet.count).all(axis=1), table[:, 2:]])


def softmax(evidence: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
    """The log of the candidates' summed likelihoods, with its gradient and curvature."""
    scores = evidence @ weights
    total = np.logaddexp.reduce(scores)
    shares = np.exp(scores - total)
    mean = shares @ evidence
    return total, mean, (evidence - mean).T * shares @ (evidence - mean)


def fit(tables: list[np.ndarray], start: np.ndarray, pull: float) -> np.ndarray:
    """Minimises -sum(log P(a right grid)) + pull/2 * |weights - start|^2 by damped Newton steps."""

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        moved = weights - start
        loss, slope, curvature = pull / 2 * moved @ moved, pull * moved, pull * np.eye(len(start))
        for table in tables:
            every, right = softmax(table[:, 1:], weights), softmax(table[table[:, 0] == 1, 1:], weights)
            loss += every[0] - right[0]
            slope += every[1] - right[1]
            curvature += every[2]  # Leaving out the right grids' keeps each step downhill.
        return float(loss), -np.linalg.solve(curvature, slope)

    weights = start
    loss, step = objective(weights)
    while np.abs(step).max() > 1e-4:
        new_loss, new_step = objective(weights + step)
        if new_loss < loss:
            weights, loss, step = weights + step, new_loss, new_step
        else:
            step = step / 2
    return weights.round(2)


def train(program: Path, sheets: list[Sheet], start: np.ndarray, pull: float) -> np.ndarray:
    weights = start
    tables = [np.empty((0, 1 + len(start))) for _ in sheets]
    for _ in range(ROUNDS):
        for index, sheet in enumerate(sheets):
            tables[index] = np.unique(np.vstack([tables[index], search(program, sheet, weights)]), axis=0)
        weights = fit([table for table in tables if table[:, 0].any()], start, pull)
    for sheet, table in zip(sheets, tables, strict=True):
        if not table[:, 0].any():
            print(f"not fitted, as the search never offers its grid: {sheet.name}", file=sys.stderr)
    return weights


def report(program: Path, part: str, sheets: list[Sheet], before: np.ndarray, after: np.ndarray) -> None:
    for kind in ("sheets", "re-packed", "whole"):
        if some := [sheet for sheet in sheets if sheet.kind == kind]:
            old, new = (sum(int(search(program, sheet, w)[0, 0]) for sheet in some) for w in (before, after))
            print(f"{part}, {kind}: {old} of {len(some)} right before, {new} after")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folders", type=Path, nargs="+", metavar="FOLDER")
    add("--repack", type=int, default=0, metavar="N", help="re-packings of each sheet (default 0)")
    add("--hold-out", type=float, default=0.3, metavar="SHARE", help="of each folder (default 0.3)")
    add("--pull", type=float, default=1.0, help="strength of the pull to the starting weights (default 1)")
    add("--seed", type=int, default=0, help="for the re-packings and the held-out part (default 0)")
    add("--start", type=Path, default=ROOT / "src/sheet/grid_score.h", help="a file with a GridWeights")
    add("--program", type=Path, default=ROOT / "build/release/tests/grid_evidence")
    options = parser.parse_args()
    if not (0 <= options.hold_out < 1 and options.pull > 0 and min(options.repack, options.seed) >= 0):
        parser.error("--hold-out is from 0 to under 1, --pull over 0, and --repack and --seed 0 or more")
    if not options.program.is_file():
        parser.error(f"{options.program} is missing; configure with the tests on and build grid_evidence")
    return options


def main() -> None:
    options = parse_arguments()
    source = options.start.is_file() and STRUCT.search(options.start.read_text(encoding="utf-8"))
    if not source:
        sys.exit(f"{options.start} is not a file with a struct GridWeights")
    start = np.array([float(value) for _, value in WEIGHT.findall(source[0])])

    packing, splitting = (np.random.default_rng([options.seed, stream]) for stream in range(2))
    fitted: list[Sheet] = []
    held_out: list[Sheet] = []
    for folder in options.folders:
        try:
            families = load(folder, options.repack, packing)
        except (OSError, TypeError, ValueError) as error:
            sys.exit(f"{folder}: {error}")
        except KeyError as error:
            sys.exit(f"{folder}: an entry of manifest.json has no {error}")
        # Re-packings go with their sheet, or the held-out part would hold art that was fitted.
        for family, place in zip(families, splitting.permutation(len(families)), strict=True):
            (held_out if place < round(options.hold_out * len(families)) else fitted).extend(family)
    if not fitted:
        sys.exit("no sheets are left to fit")

    weights = train(options.program, fitted, start, options.pull)
    report(options.program, "fitted", fitted, start, weights)
    report(options.program, "held out", held_out, start, weights)
    values = iter(weights + 0.0)  # Adding 0 turns -0 into 0.
    print("\n" + WEIGHT.sub(lambda match: f"double {match[1]} = {next(values):g};", source[0]))


if __name__ == "__main__":
    main()
