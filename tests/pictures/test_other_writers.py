"""Files that Pillow and ffmpeg write open as those read them, or are named as what they are."""

import struct
import subprocess

import numpy as np
import pytest
from harness import assert_close, load, speckles
from PIL import Image


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_plain_dds_opens(zoetrope, mode):
    pixels = np.random.default_rng(1).integers(256, size=(7, 9, 4), dtype=np.uint8)
    image = Image.fromarray(pixels).convert(mode)
    image.save(zoetrope.folder / "a.dds")
    assert_close(zoetrope.render("a.dds", "--grid", "1x1"), np.array(image.convert("RGBA")))


@pytest.mark.parametrize(("code", "block_bytes"), [(b"DXT1", 8), (b"DXT3", 16), (b"DXT5", 16)])
def test_random_dds_blocks_look_as_in_pillow(zoetrope, code, block_bytes):
    header = struct.pack("<4s7I44x2I4s20xI16x", b"DDS ", 124, 0x1007, 18, 29, 0, 0, 0, 32, 4, code, 0x1000)
    path = zoetrope.folder / "a.dds"
    path.write_bytes(header + np.random.default_rng(2).bytes(5 * 8 * block_bytes))
    assert_close(zoetrope.render(path, "--grid", "1x1"), load(path), 2)


@pytest.mark.parametrize(
    ("ending", "name"),
    [("tiff", "TIFF"), ("ico", "ICO"), ("ppm", "PNM"), ("pcx", "PCX"), ("pdf", "PDF"), ("icns", "ICNS")],
)
def test_an_unread_format_of_pillows_is_named(zoetrope, ending, name):
    Image.fromarray(speckles(3, 16, 16)).convert("RGB").save(zoetrope.folder / f"a.{ending}")
    assert name in zoetrope.refusal(1, "info", f"a.{ending}")


@pytest.mark.parametrize(
    ("ending", "name"),
    [
        ("mp4", "MP4"),
        ("mov", "MOV"),
        ("webm", "WebM"),
        ("avi", "AVI"),
        ("swf", "SWF"),
        ("qoi", "QOI"),
        ("exr", "OpenEXR"),
        ("jp2", "JPEG 2000"),
        ("pam", "PAM"),
    ],
)
def test_an_unread_format_of_ffmpegs_is_named(zoetrope, ending, name):
    source = zoetrope.save("source.png", speckles(4, 16, 16))
    path = zoetrope.folder / f"a.{ending}"
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-i", source, path], check=True)
    assert name in zoetrope.refusal(1, "info", path)
