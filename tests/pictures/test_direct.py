"""The short way for scatters of plain sprites gives the general shader's picture."""

import numpy as np
import pytest
from harness import ROOT, assert_close, speckles

# The same picture as `sprite`, but the renderer cannot know that.
GENERAL = "void surface(Fragment f, inout Surface s) { s.color *= sampleSheet(f, f.uv); }"


def render_and_tell_way(zoetrope, name, *words):
    """The picture, and whether the short way's program was linked, which Mesa records when asked."""
    linked = zoetrope.folder / name
    linked.mkdir()
    zoetrope.env["MESA_SHADER_CAPTURE_PATH"] = str(linked)
    picture = zoetrope.render(*words)
    return picture, any("clamp(trimmedPx" in file.read_text() for file in linked.iterdir())


def both_ways(zoetrope, *words):
    common = [*words, "--scatter", 60, "--size", "320x200", "--time", 0.4, "--set", "tint=#ffc080e0"]
    material = zoetrope.write("general.glsl", GENERAL)
    direct, was_short = render_and_tell_way(zoetrope, "direct", *common)
    general, was_short_too = render_and_tell_way(zoetrope, "general", *common, "--material", material)
    assert was_short and not was_short_too
    return direct, general


@pytest.mark.parametrize(
    "options",
    [
        ["--sprite-size", 9],
        ["--sprite-size", 32, "--blend", "additive"],
        ["--sprite-size", 128, "--filter", "linear", "--flip", "x"],
        ["--sprite-size", 20, "--rotate", 30, "--flip", "y"],
    ],
    ids=str,
)
def test_on_a_grid(zoetrope, options):
    direct, general = both_ways(zoetrope, ROOT / "assets/samples/fire.png", "--grid", "8x4", *options)
    assert direct.any()
    assert_close(direct, general, 5)


@pytest.mark.parametrize("height", [5, 11, 50])
def test_on_trimmed_and_turned_frames(zoetrope, height):
    frames = [np.pad(speckles(i, 13, 9), ((3 * i, 9 - 3 * i), (i, 6 - i), (0, 0))) for i in range(4)]
    atlas = zoetrope.save_atlas("atlas", frames)
    direct, general = both_ways(zoetrope, atlas, "--sprite-size", height, "--filter", "linear")
    # Where a quad's edge crosses a pixel's centre, the two may round the other way.
    differs = np.abs(direct.astype(int) - general)[..., 3] > 5
    assert direct.any() and differs.mean() < 0.001
    assert_close(direct[~differs], general[~differs], 6)
