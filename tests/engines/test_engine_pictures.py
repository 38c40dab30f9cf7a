"""Exports, run in their engines, give the pixels that `zoetrope render` does."""

import os
from pathlib import Path

import numpy as np
import pytest
from engine_runs import (
    BACKGROUND,
    Shot,
    built_in_materials,
    shoot_godot,
    shoot_love,
    shoot_web,
    whole_library,
)
from graphs import every_conversion
from harness import Zoetrope, assert_close, settings, sheet_of, speckles

BY_HAND = Path(__file__).with_name("by_hand.glsl")
ODD_TITLE = "séquence 火 \"a\" 'b' <script> & ]] */ {{name}}\n</script><!--"
GRID = ("grid.png", "--grid", "4x2", "--fps", 10)
SOFT = ("soft.png", "--grid", "2x1")
LIGHT = settings(normal_map="normals.png", specular="#808080", light_direction="1,0.5,1", fog=0.2)
CROWD = ("atlas.json", "--crowd", "--size", "160x64")
ON_WHOLE_PIXELS = settings(gap=0.25, gap_variation=0, height_variation=0)
HILL = ("--path", "4,40 80,60 156,44", *settings(rows=2, walk_speed=7))

# The options, and the times to compare at.
CASES = {
    "odd_title": (("odd.zoetrope",), (0,)),
    "grid": ((*GRID, "--scale", 3), (0, 0.3, 0.699, 0.7, 2_592_000.3)),
    "atlas": (("atlas.json", "--fps", 4, "--scale", 2, "--flip", "x"), (0, 0.25, 0.5, 0.75)),
    "scroll": ((*GRID, "--scroll", "0.37,-0.21", "--scale", 4), (0.45, 3599.95, 3600.05, 864_000.05)),
    "whole_scroll": ((*GRID, "--scroll", "1.25,0", "--filter", "nearest"), (3599.95, 3600.05)),
    "lit": ((*GRID, "--material", "lit", *LIGHT, "--rotate", 90, "--scale", 2), (0, 0.45, 3600.05)),
    "crowd": (
        (*CROWD, *ON_WHOLE_PIXELS, *settings(walk_speed=20, turned=0.3)),
        (0.05, 1.3, 3599.95, 3600.05),
    ),
    "hill": ((*CROWD, *HILL), (1.31, 3600.05)),
    "ribbon": ((*GRID, "--size", "96x48", "--path", "0,30 50,44 96,30", "--scroll", "0.5,0"), (0.33,)),
    "scatter": ((*SOFT, "--scatter", 12, "--size", "64x64"), (0.77,)),
    "shrunk": ((*GRID, "--scale", 0.25), (0, 0.5)),
    "once": ((*GRID, "--play", "once", "--frame-blend", "crossfade"), (0.25, 0.65, 100)),
    "motion": ((*GRID, "--frame-blend", "motion", *settings(motion_map="normals.png")), (0.14,)),
    **{
        blend: ((*SOFT, "--blend", blend), (0,))
        for blend in ("alpha", "cutout", "additive", "multiply", "opaque")
    },
    "library": ((*GRID, "--material", "library.glsl", *settings(grain="normals.png")), (0.25,)),
    "conversions": ((*GRID, "--material", "conversions.json", *settings(tint="0.02,0.02,0.02,1")), (0,)),
    "by_hand": ((*GRID, "--material", BY_HAND, *settings(grain="normals.png"), "--scale", 2), (0,)),
    **{
        f"material_{name}": (
            (
                "atlas.json",
                "--material",
                material,
                "--scale",
                2,
                *(ON_WHOLE_PIXELS if "crowd" in name else ()),
            ),
            (3600.41,),
        )
        for name, material in built_in_materials().items()
    },
}
# Rasterisers round a corner to as little as a sixteenth of a pixel, which shifts these a little.
BETWEEN_PIXELS = ("hill", "ribbon", "scatter")
MOMENTS = [(name, time) for name, (_, times) in CASES.items() for time in times]


def make_sources(zoetrope):
    zoetrope.save("grid.png", sheet_of([speckles(i) for i in range(7)], 4))
    zoetrope.save("normals.png", sheet_of([speckles(i + 10) | np.uint8([0, 0, 128, 0]) for i in range(8)], 4))
    soft = np.random.default_rng(1).integers(256, size=(12, 32, 4))
    zoetrope.save("soft.png", soft)
    poses = [np.pad(speckles(i, 9, 12), ((1 + i, 3 - i), (4 - i, 3 + i), (0, 0))) for i in range(4)]
    zoetrope.save_atlas("atlas", poses)
    zoetrope.write("library.glsl", whole_library())
    zoetrope.write("conversions.json", every_conversion())
    layer = {"id": 1, "name": ODD_TITLE, "instance": 2, "sheet": {"files": ["atlas.json"]}}
    zoetrope.write("odd.zoetrope", {"zoetrope": 1, "layers": [layer], "instances": [{"id": 2}]})


class Bench:
    """The sources, our own pictures of them, and each engine's, all made once."""

    def __init__(self, folder):
        self.zoetrope = Zoetrope(folder)
        make_sources(self.zoetrope)
        self.ours = {(name, time): self.render(name, time) for name, time in MOMENTS}
        self.shots = [Shot(name, time, *self.ours[name, time].shape[1::-1]) for name, time in MOMENTS]
        self.shots.append(Shot("alpha", 0, 16, 12, opacity=0.5))

    def render(self, name, time, **values):
        return self.zoetrope.render(*CASES[name][0], "--background", BACKGROUND, "--time", time, **values)

    def export(self, target):
        root = self.zoetrope.folder / target
        for name, (options, _) in CASES.items():
            self.zoetrope.run(
                "export-shader", *options, "--background", BACKGROUND, "--target", target, "-o", root / name
            )
        return root


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("engines"))


@pytest.fixture(scope="module")
def love(bench):
    return shoot_love(bench.export("love"), bench.shots)


@pytest.fixture(scope="module")
def browser(bench):
    return shoot_web(bench.export("web"), bench.shots)


@pytest.fixture(scope="module")
def web(browser):
    return browser["pictures"]


@pytest.fixture(scope="module")
def godot(request):
    if "ZOETROPE_GODOT_WEB" not in os.environ:
        pytest.skip("ZOETROPE_GODOT_WEB does not name the folder of a web build of Godot 4")
    bench = request.getfixturevalue("bench")
    return shoot_godot(bench.export("godot"), bench.shots, Path(os.environ["ZOETROPE_GODOT_WEB"]).resolve())


@pytest.fixture(params=["love", "web", "godot"])
def theirs(request):
    return dict(zip([*MOMENTS, "faded"], request.getfixturevalue(request.param), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_engine_draws_what_we_do(theirs, bench, name):
    for time in CASES[name][1]:
        got, want = theirs[name, time], bench.ours[name, time]
        if name in BETWEEN_PIXELS:
            drawn = (want[..., :3] != (0x33, 0x66, 0x99)).any(axis=-1).sum()
            assert (np.abs(got - want.astype(int)).max(axis=-1) > 12).sum() <= 0.04 * drawn
        else:
            assert_close(got, want, 2)


def test_frames_and_scroll_stay_exact_across_an_hour(theirs):
    # 35999 and 36000 frames have passed, of 7; the scroll has gone 71999 and 72001 texels, of 16.
    assert_close(theirs["whole_scroll", 3599.95], np.roll(speckles(5), 1, axis=1), 0)
    assert_close(theirs["whole_scroll", 3600.05], np.roll(speckles(6), -1, axis=1), 0)


def test_effect_fades_like_anything_else(theirs, bench):
    assert_close(theirs["faded"], bench.render("alpha", 0, tint="1,1,1,0.5"), 2)


def test_page_shows_a_name_as_text(browser):
    pages = browser["pages"]
    assert pages["odd_title"]["heading"] == ODD_TITLE
    assert pages["odd_title"]["scripts"] == pages["by_hand"]["scripts"] == pages["grid"]["scripts"]
