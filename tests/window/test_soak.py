"""The real window, worked round after round, keeps its memory and its OpenGL objects flat.

ZOETROPE_SOAK_MINUTES=30 makes a long run of it.
"""

import os
import time

from harness import ROOT, flat, sheet_of
from window_sheets import COLORS, expect_color

# The heap at rest differs from round to round by a few blocks of 256 KiB.
SWING_KIB = 600


def work(zoetrope, window):
    """Loads, edits, reloads and undoes, with every tab seen. Gives the count of OpenGL objects."""

    def paint(color):
        return zoetrope.save("next.png", sheet_of([flat(color, 256, 256)] * 16, 4)).rename(sheet)

    sheet = zoetrope.folder / "sheet.png"
    window.drop(ROOT / "assets/samples/crowd.zoetrope")
    window.show_page("Shape")
    window.control("Crowd/Members")
    window.drop(paint(COLORS[0]))
    expect_color(window, COLORS[0])
    window.show_page("Animation")
    assert window.control("Sheet/Columns")["visible"]
    window.enter("Sheet/Columns value", 4)
    window.expect("Sheet/Columns", "4")
    window.click("Sheet tab")
    paint(COLORS[1])
    expect_color(window, COLORS[1])
    window.click("Graph tab", "New graph")
    window.expect("Node 1 preview", "drawn")
    window.click("Code tab")
    window.control("Source")
    window.press("ctrl+z", "ctrl+z", "ctrl+1")
    window.expect("Sheet/Columns", "1")
    window.settle()
    assert not window.title().startswith("*")
    # The driver keeps the textures of its last few draws, so the round ends on tiny ones.
    for color in COLORS[2:5]:
        window.drop(zoetrope.save("dot.png", flat(color)))
        expect_color(window, color)
    window.settle()
    return int(window.value("OpenGL objects"))


def test_memory_and_gl_objects_stay_flat(zoetrope, open_window):
    # On a busy machine llvmpipe's threads fall behind, so it makes a spare scene, which holds its
    # deleted textures until it falls behind again. Without threads there is one scene.
    zoetrope.env["LP_NUM_THREADS"] = "0"
    window = open_window()
    window.press("F3")
    end = time.monotonic() + 60 * float(os.environ.get("ZOETROPE_SOAK_MINUTES", 0))
    objects, heap_kib = [], []

    def do_round():
        objects.append(work(zoetrope, window))
        heap_kib.append(window.heap_bytes() // 1024)

    while len(objects) < 6 or time.monotonic() < end:
        do_round()
    # The first third fills the caches.
    third = len(objects) // 3
    early = slice(third - 1, 2 * third - 1)
    most_kib = min(heap_kib[early]) + SWING_KIB
    # What the driver still holds is let go in a later round, while a leak only grows.
    for _ in range(8):
        if heap_kib[-1] > most_kib:
            do_round()
    print(f"{len(objects)} rounds; OpenGL objects {min(objects[early])}, then {objects[-1]}")
    print(f"heap {min(heap_kib[early])} KiB, then {heap_kib[-1]}")
    assert min(objects[-third:]) == min(objects[early])
    assert heap_kib[-1] <= most_kib, heap_kib
