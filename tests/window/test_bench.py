"""The bench command, and the scatter as a window's own framebuffer shows it."""

import re

import desktop
import numpy as np
from harness import BINARY, assert_close, load, sheet_of, speckles
from PIL import ImageGrab


def test_bench_prints_the_time_and_ends_on_the_frame_that_its_count_gives(zoetrope, screen):
    sheet = zoetrope.save("sheet.png", sheet_of([speckles(i) for i in range(6)], 3))
    zoetrope.env["DISPLAY"] = screen
    printed = zoetrope.run("bench", sheet, "--grid", "3x2", "--fps", 30, "--count", 9, "-o", "last.png")
    assert re.match(r"\d+\.\d+ ms per frame", printed)
    assert_close(load(zoetrope.folder / "last.png"), speckles(4), 0)


def test_bench_needs_a_display(zoetrope):
    assert "display" in zoetrope.refusal(1, "bench", zoetrope.save("a.png", speckles(0)), "--count", 1)


def test_the_window_shows_the_scatter_that_the_general_shader_renders(zoetrope, screen):
    frame = np.pad(speckles(1, 5, 4).repeat(4, 0).repeat(4, 1), ((2, 6), (4, 0), (0, 0)))
    words = [zoetrope.save("one.png", frame), "--grid", "1x1", "--scatter", 400, "--sprite-size", 30]
    words += ["--filter", "linear", "--size", "400x300", "--background", "#204060"]
    general = "void surface(Fragment f, inout Surface s) { s.color = sampleSheet(f, f.uv); }"
    want = zoetrope.render(*words, "--material", zoetrope.write("general.glsl", general))[..., :3]

    def share_that_matches():
        shown = np.array(ImageGrab.grab(xdisplay=screen).convert("RGB"), int)
        rows, columns = np.nonzero(np.abs(shown - (0x20, 0x40, 0x60)).max(axis=2) <= 1)
        # The scatter leaves some background along each edge, which gives the window's corner.
        part = shown[rows.min() :, columns.min() :][:300, :400] if len(rows) else shown[:0]
        return (np.abs(part - want).max(axis=2) <= 8).mean() if part.shape == want.shape else 0

    command = [str(word) for word in (BINARY, "bench", *words, "--count", 10**6)]
    with desktop.running(command, env=zoetrope.env | {"DISPLAY": screen}):
        assert desktop.eventually(lambda: share_that_matches() > 0.99), share_that_matches()
