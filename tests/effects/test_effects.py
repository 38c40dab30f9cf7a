"""The effect templates, against values worked out here."""

import re

import numpy as np
import pytest
from harness import ROOT, assert_close, flat, speckles

EFFECTS = ("outline", "dissolve", "hit_flash", "palette_swap", "heat_haze")
BLUE = (20, 60, 200)


def island(seed=1):
    """Art that lies off the middle of a clear frame."""
    frame = np.zeros((20, 24, 4), np.uint8)
    frame[4:13, 5:17] = speckles(seed, 12, 9)
    return frame


def effect(zoetrope, name, frame, time=0, **values):
    sheet = zoetrope.save("art.png", frame)
    return zoetrope.render(sheet, "--grid", "1x1", "--material", name, "--time", time, **values)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_shows_by_default_and_is_the_same_on_a_trimmed_turned_frame(zoetrope, name):
    plain = effect(zoetrope, name, island(), 0.1)
    assert (np.abs(plain.astype(int) - island()).max(axis=-1) > 16).sum() > 20
    atlas = zoetrope.save_atlas("atlas", [island(), island(2)])
    assert_close(zoetrope.render(atlas, "--frame", "pose0", "--material", name, "--time", 0.1), plain)


@pytest.mark.parametrize("name", ["dissolve", "hit_flash", "heat_haze"])
def test_a_moving_effect_repeats_with_its_speed(zoetrope, name):
    first, between, again = (effect(zoetrope, name, island(), time, speed=2) for time in (0.1, 0.3, 36000.6))
    assert_close(again, first)
    assert (between != first).any()


def test_the_outline_lies_round_the_art_and_leaves_it_alone(zoetrope):
    square, cut = island(), island()
    square[2:15, 3:19] = (*BLUE, 255)
    cut[3:14, 5:17] = cut[4:13, 4:18] = (*BLUE, 255)
    square[4:13, 5:17] = cut[4:13, 5:17] = island()[4:13, 5:17]
    assert_close(effect(zoetrope, "outline", island(), color="#143cc8"), cut)
    assert_close(effect(zoetrope, "outline", island(), color="#143cc8", width=2, corners="true"), square)


def test_dissolve_runs_from_whole_to_gone_and_never_brings_a_texel_back(zoetrope):
    art = speckles(3, 32, 32)
    stages = [effect(zoetrope, "dissolve", art, amount=amount) for amount in (0, 0.4, 0.7, 1)]
    assert_close(stages[0], art)
    left = np.array([stage[..., 3] > 0 for stage in stages])
    assert (left[1:] <= left[:-1]).all()
    assert 1 > left[1].mean() > left[2].mean() > left[3].mean() == 0


@pytest.mark.parametrize(("time", "share"), [(0, 0.8), (0.25, 0.4), (0.75, 0)])
def test_the_flash_fades_evenly_and_keeps_alpha(zoetrope, time, share):
    got = effect(zoetrope, "hit_flash", flat((*BLUE, 128)), time, color="#ff0000", strength=0.8, fade=0.5)
    assert_close(got, [*(np.array(BLUE) * (1 - share) + np.array([255, 0, 0]) * share), 128])


def test_a_third_of_a_turn_of_hue_passes_each_channel_to_the_next(zoetrope):
    assert_close(effect(zoetrope, "palette_swap", speckles(4), hue=120), speckles(4)[..., [2, 0, 1, 3]])


def test_a_palette_replaces_the_colours_that_it_lists_and_no_others(zoetrope):
    art, palette = speckles(5), speckles(6, 5, 3)
    palette[0] = art[2, 3:8]
    want = art.copy()
    want[2, 3:8] = palette[2]
    path = zoetrope.save("palette.png", palette)
    assert_close(effect(zoetrope, "palette_swap", art, palette=path, row=2), want, 0)


def test_haze_pushes_no_further_than_its_strength_and_spares_the_anchored_edge(zoetrope):
    ramp = flat((0, 0, 0), 64, 64)
    ramp[..., 0] = 4 * np.arange(64)
    pushed = np.abs(effect(zoetrope, "heat_haze", ramp, strength=0.1, anchor=1)[..., 0] / 4 - np.arange(64))
    assert 1.5 < pushed.max() <= 6.4 + 0.5
    assert pushed[-1].max() <= 0.25


def test_the_manuals_examples_make_a_material_together(zoetrope):
    examples = re.findall(r"```glsl\n(.*?)```", (ROOT / "docs/materials.md").read_text(), re.DOTALL)
    path = zoetrope.write("shine.glsl", "".join(examples))
    got = effect(zoetrope, path, flat(BLUE, 33, 8), 1, color="#640000")
    assert_close(got[:, 16:17], (120, 60, 200))
    assert_close(got[:, 1:10], BLUE)
