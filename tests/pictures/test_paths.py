"""Crowds, ribbons and scatters, measured from members that are plain blocks."""

import json

import numpy as np
import pytest
from harness import assert_close, flat, settings, sheet_of, speckles

ALIKE = {f"{name}_variation": 0 for name in ("height", "color", "speed", "phase", "gap")} | {"gap": 1}
RED, BLUE = (255, 0, 0), (0, 0, 255)
# Red behind and blue in front, so that the way a member faces shows.
MEMBER = np.hstack([flat(RED, 5, 20), flat(BLUE, 5, 20)])


def crowd(zoetrope, path, *options, sheet=None, **values):
    sheet = sheet or [zoetrope.save("member.png", MEMBER), "--grid", "1x1"]
    common = ["--crowd", "--path", path, "--size", "400x100", "--filter", "nearest"]
    return zoetrope.render(*sheet, *common, *options, **ALIKE | values)


def row_of(member, lefts, feet):
    picture = np.zeros((100, 400, 4), np.uint8)
    for left in lefts:
        picture[feet - len(member) : feet, left : left + member.shape[1]] = member
    return picture


def with_points(zoetrope, points, shape="--crowd"):
    """Renders along path points that have more than a place."""
    words = [zoetrope.save("white.png", flat((255, 255, 255), 10, 20)), "--grid", "1x1", "--size", "400x100"]
    zoetrope.run("export", *words, shape, *settings(**ALIKE), "-o", "crowd.zoetrope")
    document = json.loads((zoetrope.folder / "crowd.zoetrope").read_text())
    document["layers"][0]["shape"]["path"] = points
    return zoetrope.render(zoetrope.write("crowd.zoetrope", document))


def test_members_stand_evenly_from_the_first_point(zoetrope):
    assert_close(crowd(zoetrope, "30,50 125,50"), row_of(MEMBER, range(30, 111, 20), 50), 0)


def test_on_the_way_back_members_face_the_way_they_walk(zoetrope):
    got = crowd(zoetrope, "0,30 200,30 200,90 0,90")
    assert_close(got[70:, :180], row_of(MEMBER[:, ::-1], range(10, 180, 20), 90)[70:, :180], 0)
    assert_close(got[:40, :180], row_of(MEMBER, range(0, 180, 20), 30)[:40, :180], 0)


@pytest.mark.parametrize("path", ["100,95 100,25", "100,25 100,95"])
def test_nearer_members_cover_farther_ones_whichever_way_the_path_runs(zoetrope, path):
    member = np.vstack([flat(RED, 10, 10), flat(BLUE, 10, 10)])
    got = crowd(zoetrope, path, sheet=[zoetrope.save("member.png", member), "--grid", "1x1"], gap=0)
    assert_close(got[10:80, 95:105], RED)


@pytest.mark.parametrize("path", ["50,50", "50,50 50,50 50,50"])
def test_a_path_that_goes_nowhere_draws_nothing(zoetrope, path):
    assert not crowd(zoetrope, path, "--smooth").any()


def test_repeated_points_change_nothing(zoetrope):
    got = crowd(zoetrope, "0,50 0,50 90,50 90,50 400,50", "--smooth")
    assert_close(got, row_of(MEMBER, range(0, 400, 20), 50), 0)


def test_walkers_keep_their_looks_and_pace_after_ten_hours(zoetrope):
    values = {"walk_speed": 37, "color_variation": 1, "height_variation": 0.5}
    before, after = (crowd(zoetrope, "0,50 400,50", "--time", time, **values) for time in (36_000, 36_002))
    assert before.any()
    assert_close(after[:, 100:380], before[:, 26:306])


def test_turned_members_face_and_walk_the_other_way(zoetrope):
    got = crowd(zoetrope, "0,50 400,50", "--time", 1, turned=1, walk_speed=3)
    assert_close(got, row_of(MEMBER[:, ::-1], range(17, 390, 20), 50), 0)


def test_a_farther_rank_is_smaller_dimmer_higher_and_behind(zoetrope):
    got = crowd(zoetrope, "0,90 400,90", rows=2, row_scale=0.5, row_rise=0.8, row_dim=0.5)
    front = row_of(MEMBER, range(0, 400, 20), 90)
    assert_close(got[front[..., 3] > 0], front[front[..., 3] > 0], 0)
    behind = got * (front[..., 3:] == 0)
    assert np.flatnonzero(behind.any(axis=(1, 2))).tolist() == list(range(64, 74))
    assert behind[..., :3].max() in (127, 128)


def test_members_choose_among_the_clips_that_are_given(zoetrope):
    colors = [RED, (0, 255, 0), BLUE]
    sheet = zoetrope.save("rows.png", sheet_of([flat(color, 10, 20) for color in colors for _ in "ab"], 2))
    got = crowd(zoetrope, "0,50 400,50", "--crowd-clips", "row0,row2", sheet=[sheet, "--grid", "2x3"])
    assert {tuple(pixel[:3]) for pixel in got[40] if pixel[3]} == {RED, BLUE}


def test_a_crowd_of_trimmed_and_turned_frames_stands_like_whole_ones(zoetrope):
    frame = np.pad(speckles(1, 6, 15), ((5, 0), (1, 3), (0, 0)))
    got = crowd(zoetrope, "0,50 400,50", sheet=[zoetrope.save_atlas("atlas", [frame])])
    assert_close(got, row_of(frame, range(0, 400, 20), 50), 0)


def test_a_points_colour_blends_along_the_path(zoetrope):
    got = with_points(zoetrope, [{"at": [0, 50], "color": "#000000"}, {"at": [400, 50], "color": "#ff0000"}])
    centres = np.arange(5, 400, 20)
    assert np.abs(got[40, centres, 0] - centres / 400 * 255).max() <= 1


def test_a_points_scale_grows_members_and_their_spacing(zoetrope):
    got = with_points(zoetrope, [{"at": [0, 50], "scale": 2}, {"at": [400, 50], "scale": 2}])
    assert_close(got, row_of(flat((255, 255, 255), 20, 40), range(0, 400, 40), 50), 0)


def test_a_ribbon_repeats_and_scrolls_its_frame_round_a_corner(zoetrope):
    frame = speckles(2, 16, 8)
    options = ["--path", "0,20 96,20 96,116", "--size", "120x120", "--scroll", "0.25,0", "--time", 1]
    got = zoetrope.render(zoetrope.save("water.png", frame), "--grid", "1x1", *options)
    band = np.tile(np.roll(frame, -4, 1), (1, 12, 1))
    assert_close(got[12:20, :76], band[:, :76])
    assert_close(got[40:116, 96:104], np.rot90(band[:, 116:], -1))


def test_scattered_sprites_cover_the_canvas_each_at_its_own_phase(zoetrope):
    sheet = zoetrope.save("sheet.png", sheet_of([flat(RED), flat(BLUE)], 2))
    got = zoetrope.render(
        sheet, "--grid", "2x1", "--scatter", 20_000, "--sprite-size", 2, "--size", "400x400"
    )
    # Each pixel is missed by each sprite with a chance of 1 - 4/160000.
    assert (got[..., 3] > 0).mean() == pytest.approx(1 - np.exp(-0.5), abs=0.01)
    assert (got[..., 0] > 0).sum() == pytest.approx((got[..., 2] > 0).sum(), rel=0.06)
