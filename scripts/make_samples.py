#!/usr/bin/python3 -B
"""Draws the built-in sample sheets and the icon into assets/. Name artists to run only those."""

import sys
from pathlib import Path

from art import explosion, fire, gem, hill, icon, people, water
from art.paint import save

ASSETS = Path(__file__).resolve().parent.parent / "assets"
ARTISTS = {
    "people": people.draw,
    "fire": fire.draw,
    "explosion": explosion.draw,
    "water": water.draw,
    "hill": hill.draw,
    "gem": gem.draw,
    "icon": icon.draw,
}

if __name__ == "__main__":
    for artist in sys.argv[1:] or ARTISTS:
        for name, pixels in ARTISTS[artist]().items():
            save(pixels, ASSETS / name)
