"""Pictures that must be right with nothing set."""

import numpy as np
import pytest
from harness import assert_close, flat, load, sheet_of, speckles


def material(zoetrope, color, above=""):
    source = f"{above}\nvoid surface(Fragment f, inout Surface s) {{ s.color = {color}; }}"
    return ["--material", zoetrope.write("own.glsl", source)]


@pytest.fixture
def strip(zoetrope):
    return [zoetrope.save("strip.png", sheet_of([speckles(i) for i in range(4)], 4)), "--grid", "4x1"]


@pytest.mark.parametrize(
    "words",
    [
        ["--crowd"],
        ["--material", "crowd"],
        ["--crowd", "--size", "16x12"],
        ["--crowd", "--path", "40,60 99,70"],
    ],
)
def test_a_crowd_is_never_blank(zoetrope, strip, words):
    for seed in range(4):
        assert zoetrope.render(*strip, *words, seed=seed)[..., 3].mean() > 10


def test_a_clip_that_has_ended_is_at_phase_one(zoetrope, strip):
    words = [*strip, *material(zoetrope, "vec4(f.phase, f.frameIndex / 3.0, 0.0, 1.0)"), "--play", "once"]
    assert_close(zoetrope.render(*words, "--time", 0.25), (191, 255, 0))
    assert_close(zoetrope.render(*words, "--time", 50), (255, 255, 0), 0)


def test_a_plain_read_of_the_sheet_is_filtered_and_repeats(zoetrope):
    sheet = zoetrope.save("two.png", np.hstack([flat((200, 0, 0), 32, 4), flat((0, 90, 0), 32, 4)]))
    picture = zoetrope.render(sheet, "--grid", "16x1", *material(zoetrope, "texture(u_sheet, f.uv + 1.0)"))
    assert_close(picture, np.hstack([flat((200, 0, 0), 2, 4), flat((0, 90, 0), 2, 4)]))


@pytest.mark.parametrize(
    ("color", "above", "count"),
    [
        ("sampleSheet(f, f.uv)", "// from hero.blend, at its .phase", 4),
        ("vec4(P)", "#define P f . phase", 16),
        ("vec4(u_pulse)", "#param speed pulse 5", 10),
    ],
)
def test_an_export_follows_only_what_the_material_reads(zoetrope, strip, color, above, count):
    zoetrope.run("export", *strip, *material(zoetrope, color, above), "-o", "out/%d.png")
    assert len([load(path) for path in (zoetrope.folder / "out").iterdir()]) == count
