"""Where the program and its samples are, and the larger sheets that are made from them."""

from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
ZOETROPE = ROOT / "build/release/zoetrope"
SAMPLES = ROOT / "assets/samples"


def fire_sheet(cell_px: int) -> Image.Image:
    """25 frames of the fire sample, in 5x5 cells."""
    flames = np.array(Image.open(SAMPLES / "fire.png").convert("RGBA"))
    cells = [cell for row in np.vsplit(flames, 4) for cell in np.hsplit(row, 8)]
    sheet = np.vstack([np.hstack(cells[first : first + 5]) for first in range(0, 25, 5)])
    return Image.fromarray(sheet).resize((5 * cell_px, 5 * cell_px), Image.BICUBIC)
