"""Loop counts and colour tags pass from a source to its exports, and video states its colours."""

import os
import shutil
import struct

import numpy as np
import pytest
from exporting import export, numbered, probe, strip
from PIL import Image, ImageCms, PngImagePlugin

ANIMATED = ["gif", "apng", "webp"]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# The same with its red and blue exchanged.
SWAPPED = SRGB.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")


def save_animation(path, **options):
    first, *others = (Image.fromarray(frame).convert("RGB") for frame in numbered(3))
    first.save(path, save_all=True, append_images=others, duration=100, lossless=True, **options)
    return path


def info_of(path):
    with Image.open(path) as image:
        return image.info


def plays_of(path):
    loop = info_of(path).get("loop")
    if path.suffix != ".gif":
        return loop
    return 1 if loop is None else loop and loop + 1


@pytest.mark.parametrize("plays", [0, 1, 3])
@pytest.mark.parametrize("kind", ANIMATED)
def test_a_loop_count_survives(tmp_path, kind, plays):
    options = {0: {"loop": 0}, 1: {}, 3: {"loop": 2}}[plays] if kind == "gif" else {"loop": plays}
    source = save_animation(tmp_path / f"source.{kind}", **options)
    for target in ANIMATED:
        export(source, "-o", tmp_path / f"out.{target}")
        assert plays_of(tmp_path / f"out.{target}") == plays, target


@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
def test_a_profile_survives_and_the_pixels_stay_as_stored(tmp_path, kind):
    source = tmp_path / f"source.{kind}"
    Image.new("RGB", (8, 8), (200, 80, 60)).save(source, icc_profile=SWAPPED, lossless=True, quality=100)
    for target in ("apng", "webp"):
        assert "profile" not in export(source, "--grid", "1x1", "-o", tmp_path / f"out.{target}")
        with Image.open(tmp_path / f"out.{target}") as image:
            assert image.info["icc_profile"] == SWAPPED
            assert np.allclose(image.convert("RGB").getpixel((1, 1)), (200, 80, 60), atol=1)


def test_a_profile_survives_a_trip_through_gif(tmp_path):
    export(save_animation(tmp_path / "source.webp", icc_profile=SWAPPED), "-o", tmp_path / "a.gif")
    export(tmp_path / "a.gif", "-o", tmp_path / "b.apng")
    assert info_of(tmp_path / "b.apng")["icc_profile"] == SWAPPED


def test_a_gamma_survives_in_apng_and_is_missed_in_webp(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    source = save_animation(tmp_path / "source.apng", pnginfo=chunks)
    assert "profile" not in export(source, "-o", tmp_path / "out.apng")
    assert info_of(tmp_path / "out.apng")["gamma"] == 1
    assert "profile" in export(source, "-o", tmp_path / "out.webp")


@pytest.mark.parametrize(("profile", "missed"), [(SRGB, False), (SWAPPED, True)], ids=["sRGB", "other"])
def test_video_misses_only_a_profile_that_is_not_srgb(tmp_path, profile, missed):
    source = save_animation(tmp_path / "source.apng", icc_profile=profile)
    assert ("profile" in export(source, "-o", tmp_path / "out.mp4")) == missed


# From 7.1, ffmpeg ignores these two options. The script makes any version do so.
WITHOUT_COLOR_OPTIONS = """#!/bin/bash
kept=()
while (($#)); do
  case $1 in -color_primaries | -color_trc) shift ;; *) kept+=("$1") ;; esac
  shift
done
exec '{ffmpeg}' "${{kept[@]}}"
"""


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_video_states_its_primaries_and_transfer_on_the_frames(zoetrope, kind):
    script = zoetrope.write("bin/ffmpeg", WITHOUT_COLOR_OPTIONS.format(ffmpeg=shutil.which("ffmpeg")))
    script.chmod(0o755)
    for path in (os.environ["PATH"], f"{script.parent}:{os.environ['PATH']}"):
        zoetrope.env["PATH"] = path
        zoetrope.run("export", *strip(zoetrope.folder, numbered(2, (16, 16))), "-o", f"out.{kind}")
        stream = probe(zoetrope.folder / f"out.{kind}")
        assert (stream.get("color_primaries"), stream.get("color_transfer")) == ("bt709", "iec61966-2-1")


@pytest.mark.parametrize("name", ["a.mp4", "a.webm", "a_%02d.png", "a.zoetrope", "a.gif", "a.png"])
def test_a_repeat_count_that_a_format_cannot_hold_is_named(tmp_path, name):
    words = (save_animation(tmp_path / "source.gif", loop=0), "-o", tmp_path / name)
    assert ("repeat" in export(*words, "--repeat", 3)) == (name not in ("a.gif", "a.png"))
    assert "repeat" not in export(*words, "--play", "loop")
