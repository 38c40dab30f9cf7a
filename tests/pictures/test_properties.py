"""Settings that come from one row of the property table, through the command line."""

import json

import numpy as np
import pytest
from harness import assert_close, flat, sheet_of, speckles


@pytest.mark.parametrize("shape", [[], ["--size", "16x16", "--scatter", 1, "--sprite-size", 400]], ids=str)
def test_opacity_fades_a_layer_on_every_way_of_drawing_and_is_saved(zoetrope, shape):
    art = zoetrope.save("art.png", flat((200, 100, 50)))
    zoetrope.run("export", art, "--grid", "1x1", *shape, "--opacity", 0.4, "-o", "faded.zoetrope")
    assert_close(zoetrope.render("faded.zoetrope", "--background", "#000000"), (80, 40, 20), 2)


def test_a_material_may_have_an_opacity_of_its_own(zoetrope):
    code = "#param float opacity 0.5\nvoid surface(Fragment f, inout Surface s) { s.color.a = u_opacity; }"
    words = [zoetrope.save("art.png", flat((0, 0, 0))), "--material", zoetrope.write("own.glsl", code)]
    assert_close(zoetrope.render(*words, "--opacity", 0.4, "--background", "#000000"), (51, 51, 51))


def test_set_takes_a_setting_by_its_name(zoetrope):
    words = [zoetrope.save("art.png", flat((200, 100, 50), 4, 4)), "--grid", "1x1", "--size", "20x10"]
    got = zoetrope.render(*words, "--set", "layer.offset=3,-1", "--set", "layer.scale=2,1")
    assert_close(got, np.pad(flat((200, 100, 50), 8, 4), ((2, 4), (9, 3), (0, 0))))
    for wrong in ["layer.scale=0,1", "layer.instance=7", "=1"]:
        assert "--set" in zoetrope.refusal(2, "render", *words, "--set", wrong, "-o", "out.png")


@pytest.mark.parametrize(
    ("name", "option", "value"),
    [("layer.scroll.speed", "--scroll", "1,0"), ("layer.shape.scatter", "--scatter", "9")],
)
def test_a_setting_by_name_does_all_that_its_option_does(zoetrope, name, option, value):
    words = [zoetrope.save("art.png", speckles(1)), "--grid", "1x1", "--time", 0.25]
    got = zoetrope.render(*words, "--set", f"{name}={value}")
    assert (got == zoetrope.render(*words, option, value)).all()
    assert (got != zoetrope.render(*words)).any()


def test_a_shape_can_be_named(zoetrope):
    words = [zoetrope.save("art.png", flat((200, 100, 50))), "--size", "90x40", "--path", "0,30 90,35"]
    assert (zoetrope.render(*words, "--shape", "Crowd") == zoetrope.render(*words, "--crowd")).all()
    refusal = zoetrope.refusal(2, "render", *words, "--shape", "torus", "-o", "out.png")
    assert "--shape" in refusal and "sprite|ribbon|crowd|scatter" in refusal
    assert "preview" in zoetrope.refusal(2, "render", *words, "--shape", "cube", "-o", "out.png")


def test_the_command_line_fits_a_motion_map(zoetrope):
    y, x = np.mgrid[:64, :64]
    frames = [flat((255, 128, 0), 64, 64) for _ in range(3)]
    for index, frame in enumerate(frames):
        frame[..., 3] = 255 * np.exp(-((x - 32) ** 2 + (y - 28 - 4 * index) ** 2) / 64)
    words = ["export", zoetrope.save("ball.png", sheet_of(frames, 3)), "--grid", "3x1", "--fit-motion"]
    assert "motion_map" in zoetrope.refusal(2, *words, "-o", "ball.zoetrope")
    vectors = zoetrope.save("vectors.png", flat((128, 0, 0), 192, 64))
    zoetrope.run(*words, "--set", f"motion_map={vectors}", "-o", "ball.zoetrope")
    values = json.loads((zoetrope.folder / "ball.zoetrope").read_text())["instances"][0]["values"]
    assert values["motion_strength"] == pytest.approx(4 / 64, rel=0.03)
    assert values["motion_flip_green"] == 1
