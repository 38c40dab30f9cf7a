"""Frames, filtering and scrolling, against pictures worked out with numpy."""

import numpy as np
import pytest
from harness import assert_close, flat, sheet_of, speckles, times_alpha

RED = (255, 0, 0)


def surrounded(frame):
    """A 3x3 sheet with `frame` as cell 4, among red ones."""
    red = flat(RED, frame.shape[1], frame.shape[0])
    return sheet_of([red] * 4 + [frame] + [red] * 4, 3)


def bilinear(frame, scale, mode, shift=(0, 0)):
    """The frame enlarged, premultiplied, with its edges padded as numpy's `mode` does."""
    picture = times_alpha(frame)
    for axis in (0, 1):
        size = picture.shape[axis]
        at = (np.arange(round(size * scale)) + 0.5) / scale - 0.5 + shift[axis]
        low = np.floor(at).astype(int)
        share = (at - low).reshape([-1 if i == axis else 1 for i in range(3)])
        picture = (
            picture.take(low, axis, mode=mode) * (1 - share) + picture.take(low + 1, axis, mode=mode) * share
        )
    return picture


def island(seed):
    frame = np.zeros((20, 24, 4), np.uint8)
    frame[3 + seed : 12 + seed, 2 * seed : 13 + 2 * seed] = speckles(seed, 13, 9)
    return frame


def test_a_checker_keeps_every_texel_square_and_no_neighbour(zoetrope):
    checker = flat((0, 0, 0))
    checker[np.indices((16, 16)).sum(axis=0) % 2 == 1] = 255
    sheet = zoetrope.save("sheet.png", surrounded(checker))
    got = zoetrope.render(sheet, "--grid", "3x3", "--frame", 4, "--filter", "nearest", "--scale", 4)
    assert (got == checker.repeat(4, 0).repeat(4, 1)).all()


def test_with_no_options_every_visible_texel_comes_back_exactly(zoetrope):
    frame = np.random.default_rng(1).integers(256, size=(37, 301, 4)).astype(np.uint8)
    frame[frame[..., 3] == 0] = 0
    assert (zoetrope.render(zoetrope.save("one.png", frame), "--grid", "1x1") == frame).all()


def test_tiles_that_are_shrunk_and_scrolled_have_no_line_between_them(zoetrope):
    tile = flat((255, 255, 255), 64, 64)
    tile[16:48, 16:48, :3] = 0
    sheet = zoetrope.save("sheet.png", surrounded(tile))
    options = ["--tiling", "3,3", "--scale", 1.5, "--scroll", f"{1 / 32},{1 / 32}", "--time", 1]
    got = zoetrope.render(sheet, "--grid", "3x3", "--frame", 4, "--filter", "linear", *options)
    assert_close(got, np.roll(np.tile(tile[::2, ::2], (3, 3, 1)), (-1, -1), (0, 1)))


@pytest.mark.parametrize("scale", [0.45, 0.2, 0.07])
def test_odd_cells_never_mix_in_their_mip_levels(zoetrope, scale):
    sheet = zoetrope.save("sheet.png", surrounded(flat((0, 200, 90), 61, 47)))
    got = zoetrope.render(
        sheet, "--grid", "3x3", "--frame", 4, "--scale", scale, "--scroll", "0.3,0.7", "--time", 1
    )
    assert_close(got, (0, 200, 90))


def test_shrinking_by_four_averages_each_block_by_its_alpha(zoetrope):
    frame = np.random.default_rng(2).integers(256, size=(32, 48, 4)).astype(np.uint8)
    got = zoetrope.render(
        zoetrope.save("sheet.png", surrounded(frame)), "--grid", "3x3", "--frame", 4, "--scale", 0.25
    )
    assert np.abs(times_alpha(got) - times_alpha(frame).reshape(8, 4, 12, 4, 4).mean(axis=(1, 3))).max() <= 2


@pytest.mark.parametrize("index", [0, 1, 2])
def test_trimmed_and_turned_frames_filter_and_wrap_as_if_they_were_whole(zoetrope, index):
    atlas = zoetrope.save_atlas("atlas", [island(seed) for seed in range(3)])
    common = [atlas, "--frame", f"pose{index}", "--filter", "linear", "--scale", 2.5]
    assert np.abs(times_alpha(zoetrope.render(*common)) - bilinear(island(index), 2.5, "clip")).max() <= 2
    scrolled = zoetrope.render(*common, "--scroll", "0.3,-0.21", "--time", 1)
    assert (
        np.abs(times_alpha(scrolled) - bilinear(island(index), 2.5, "wrap", (-0.21 * 20, 0.3 * 24))).max()
        <= 2
    )


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_libgdx_region_stands_upright_however_it_was_turned(zoetrope, degrees):
    frame = speckles(3, 10, 6)
    zoetrope.save("page.png", np.pad(np.rot90(frame, degrees // 90), ((2, 2), (1, 1), (0, 0))))
    atlas = zoetrope.write("a.atlas", f"page.png\nart\nbounds: 1, 2, 10, 6\nrotate: {degrees}\n")
    assert_close(zoetrope.render(atlas), frame, 0)


def test_sharp_at_an_uneven_scale_blends_only_the_pixel_that_an_edge_crosses(zoetrope):
    stripes = flat((0, 0, 0), 4, 2)
    stripes[:, 1::2, :3] = 200
    got = zoetrope.render(zoetrope.save("stripes.png", stripes), "--grid", "1x1", "--scale", 2.5)
    assert np.abs(got[0, :, 0] - np.array([0, 0, 100, 200, 200, 0, 0, 100, 200, 200])).max() <= 1


def test_the_sprite_is_mirrored_and_then_turned_clockwise(zoetrope):
    frame = speckles(4)
    common = [zoetrope.save("one.png", frame), "--grid", "1x1"]
    assert_close(zoetrope.render(*common, "--flip", "y"), frame[::-1], 0)
    assert_close(zoetrope.render(*common, "--flip", "x", "--rotate", 90), np.rot90(frame[:, ::-1], -1), 0)


def test_a_sprite_centred_on_an_odd_canvas_stays_crisp(zoetrope):
    got = zoetrope.render(zoetrope.save("one.png", speckles(5)), "--grid", "1x1", "--size", "21x15")
    assert_close(got, np.pad(speckles(5), ((1, 2), (2, 3), (0, 0))), 0)


def test_a_plist_offset_places_the_art_and_flips_with_it(zoetrope):
    zoetrope.save("page.png", flat(RED, 10, 8))
    fields = {"frame": "{{0,0},{10,8}}", "offset": "{-5,3}", "sourceSize": "{40,30}"}
    entry = "".join(f"<key>{key}</key><string>{value}</string>" for key, value in fields.items())
    atlas = zoetrope.write(
        "page.plist",
        f"<plist><dict><key>frames</key><dict><key>a</key><dict>{entry}</dict></dict>"
        "<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>",
    )
    for options, left in [([], 10), (["--flip", "x"], 20)]:
        assert_close(
            zoetrope.render(atlas, *options), np.pad(flat(RED, 10, 8), ((8, 14), (left, 30 - left), (0, 0)))
        )


def test_a_strip_wider_than_any_texture_plays(zoetrope):
    cells = 32768 // 64 + 1
    strip = speckles(6, 64 * cells, 8)
    common = [zoetrope.save("strip.png", strip), "--cell", "64x8", "--fps", 1]
    assert_close(zoetrope.render(*common, "--time", cells - 0.5), strip[:, -64:], 0)
    message = zoetrope.refusal(1, "render", "strip.png", "--grid", "1x1", "--scale", 0.1, "-o", "out.png")
    assert "32832x8" in message and "largest texture" in message


def test_a_picture_larger_than_one_tile_is_seamless(zoetrope):
    frame = speckles(7, 700, 4)
    got = zoetrope.render(zoetrope.save("one.png", frame), "--grid", "1x1", "--scale", 6)
    assert_close(got, frame.repeat(6, 0).repeat(6, 1), 0)


@pytest.mark.parametrize(("order", "cell"), [("rows", 1), ("columns", 3), ("bottom-up", 4)])
def test_cells_are_counted_in_the_order_asked_for(zoetrope, order, cell):
    sheet = zoetrope.save("sheet.png", sheet_of([speckles(i) for i in range(6)], 3))
    assert_close(zoetrope.render(sheet, "--grid", "3x2", "--order", order, "--frame", 1), speckles(cell), 0)


def test_the_shader_finds_the_same_step_as_the_clock_among_uneven_durations(zoetrope):
    zoetrope.save("page.png", sheet_of([speckles(i) for i in range(4)], 4))
    frames = [
        {"filename": str(i), "frame": {"x": 16 * i, "y": 0, "w": 16, "h": 12}, "duration": duration}
        for i, duration in enumerate([1, 2999, 7, 300])
    ]
    atlas = zoetrope.write("page.json", {"frames": frames, "meta": {"image": "page.png"}})
    month = 3307 * 800_000
    for ms, index in [(0.999, 0), (1, 1), (2999.999, 1), (3000, 2), (3007, 3), (3307, 0)]:
        assert_close(zoetrope.render(atlas, "--time", f"{(month + ms) / 1000:.6f}"), speckles(index), 0)


def test_a_huge_sheet_that_is_only_seen_shrunk_keeps_its_frames_apart(zoetrope):
    blocks = speckles(8, 66, 33)
    sheet = zoetrope.save("huge.png", blocks.repeat(128, 0).repeat(64, 1))
    for scale in (2, 8):
        got = zoetrope.render(sheet, "--grid", "3x3", "--frame", 4, "--scale", 1 / scale)
        assert_close(got, blocks[11:22, 22:44].repeat(128 // scale, 0).repeat(64 // scale, 1))
