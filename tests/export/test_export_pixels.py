"""The pixels of exported animations, as other decoders see them."""

import json
import subprocess

import numpy as np
import pytest
from exporting import decode, export, numbered, probe, read_animation, strip
from harness import assert_close, speckles
from PIL import Image

ANIMATED = ["gif", "apng", "webp"]


def distinct_colors(count, seed):
    """Black, red and magenta, which tools like to use for transparency, and then random ones."""
    others = np.random.RandomState(seed).choice(np.arange(1, 0xFF0000, 97), count - 3, replace=False)
    rgb = np.concatenate([[0, 0xFF0000, 0xFF00FF], others])
    return np.stack([rgb >> 16, rgb >> 8 & 255, rgb & 255, 0 * rgb + 255], -1).astype(np.uint8)


def bordered(colors):
    return np.pad(colors.reshape(20, -1, 4), ((2, 2), (2, 2), (0, 0)))


@pytest.mark.parametrize("kind", ANIMATED)
def test_a_moving_square_leaves_no_trail_on_the_second_loop_either(tmp_path, kind):
    frames = np.zeros((4, 4, 16, 4), np.uint8)
    for index, frame in enumerate(frames):
        frame[:, 4 * index : 4 * index + 4] = (200, 30, 30, 255)
    out = tmp_path / f"out.{kind}"
    export(*strip(tmp_path, frames), "-o", out)
    assert np.array_equal(read_animation(out)[0], frames)
    if kind != "webp":  # ffmpeg cannot decode it.
        twice = decode(out, "-ignore_loop", "0", count=8)
        assert np.array_equal(twice[..., 3], np.tile(frames[..., 3], (2, 1, 1)))


@pytest.mark.parametrize("kind", ANIMATED)
@pytest.mark.parametrize("colors", [3, 4, 16, 255])
def test_random_edits_survive_exactly(tmp_path, kind, colors):
    random = np.random.RandomState(colors)
    palette = np.vstack([np.zeros((1, 4), np.uint8), distinct_colors(colors, 1)])
    frames = [palette[random.randint(colors + 1, size=(131, 151))]]
    for _ in range(23):
        frame = frames[-1].copy()
        (top, bottom), (left, right) = np.sort(random.randint(152, size=(2, 2)))
        part = frame[top:bottom, left:right]
        low, high = [(0, 1), (1, colors + 1), (0, colors + 1), (2, 3)][random.randint(4)]
        part[:] = palette[random.randint(low, high, part.shape[:2])]
        frames.append(frame)
    frames[9:12] = [0 * frames[0], frames[11], frames[11]]
    out = tmp_path / f"out.{kind}"
    export(*strip(tmp_path, frames), "--fps", 10, "-o", out)
    decoded = read_animation(out)[0] if kind == "webp" else decode(out)
    assert np.array_equal([frame * (frame[..., 3:] > 0) for frame in decoded], frames)


def test_only_the_border_of_a_gif_of_many_colours_is_clear(tmp_path):
    frame = bordered(distinct_colors(1000, 2))
    said = export(*strip(tmp_path, [frame, frame[::-1]]), "-o", tmp_path / "out.gif")
    assert "255" in said
    for decoded in read_animation(tmp_path / "out.gif")[0]:
        assert np.array_equal(decoded[..., 3], frame[..., 3])


@pytest.mark.parametrize("seeds", [(3, 3, 3), (3, 4, 5)], ids=["in all", "in each frame"])
def test_a_gif_keeps_200_colours_exactly(tmp_path, seeds):
    frames = [bordered(np.roll(distinct_colors(200, seed), i // 2, 0)) for i, seed in enumerate(seeds)]
    assert export(*strip(tmp_path, frames), "-o", tmp_path / "out.gif") == ""
    assert np.array_equal(read_animation(tmp_path / "out.gif")[0], frames)


def test_a_gif_stores_only_what_changes_and_the_rest_does_not_flicker(tmp_path):
    random = np.random.RandomState(6)
    frames = np.repeat(random.randint(256, size=(1, 96, 96, 4)).astype(np.uint8), 12, 0)
    frames[:, 40:48, 40:48] = random.randint(256, size=(12, 8, 8, 4))
    frames[..., 3] = 255
    export(*strip(tmp_path, frames), "-o", tmp_path / "out.gif")
    decoded = np.array(read_animation(tmp_path / "out.gif")[0])
    decoded[:, 40:48, 40:48] = 0
    assert (decoded == decoded[0]).all()
    # A pixel costs at most 12 bits, and a palette 768 bytes.
    assert (tmp_path / "out.gif").stat().st_size < 1.5 * (96 * 96 + 11 * 64) + 768 + 12 * 40


def test_a_gif_too_long_to_keep_in_memory_is_right_to_its_end(tmp_path):
    frames = numbered(12)
    export(*strip(tmp_path, frames), "--scale", 256, "-o", tmp_path / "out.gif")
    assert np.array_equal(decode(tmp_path / "out.gif")[:, ::256, ::256], frames)


@pytest.mark.parametrize("kind", ["apng", "webp"])
def test_soft_alpha_is_kept(tmp_path, kind):
    frames = np.random.RandomState(7).randint(1, 256, size=(3, 9, 11, 4)).astype(np.uint8)
    export(*strip(tmp_path, frames), "-o", tmp_path / f"out.{kind}")
    assert np.array_equal(read_animation(tmp_path / f"out.{kind}")[0], frames)


def test_video_of_an_odd_size_is_padded_and_keeps_its_colours(tmp_path):
    frames = numbered(4, (17, 33))
    assert "34x18" in export(*strip(tmp_path, frames), "-o", tmp_path / "out.mp4")
    assert probe(tmp_path / "out.mp4")["pix_fmt"] == "yuv420p"
    assert np.abs(decode(tmp_path / "out.mp4").astype(int) - numbered(4, (18, 34))).max() <= 5


def test_webm_keeps_alpha_and_mp4_lays_it_over_black(tmp_path):
    frame = np.full((32, 96, 4), 255, np.uint8)
    frame[:, :32, 3], frame[:, 32:64, 3] = 0, 128
    sheet = strip(tmp_path, [frame, frame])
    export(*sheet, "-o", tmp_path / "out.webm")
    assert np.allclose(
        decode(tmp_path / "out.webm", "-c:v", "libvpx-vp9")[1, 16, 16::32, 3], (0, 128, 255), atol=3
    )
    assert "black" in export(*sheet, "-o", tmp_path / "out.mp4")
    assert np.allclose(decode(tmp_path / "out.mp4")[1, 16, 16::32, 1], (0, 128, 255), atol=4)


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_video_holds_the_bt709_levels_that_it_declares(tmp_path, kind):
    out = tmp_path / f"out.{kind}"
    export(*strip(tmp_path, [np.full((16, 16, 4), (255, 0, 0, 255), np.uint8)]), "-o", out)
    stream = probe(out)
    assert (stream["color_space"], stream["color_range"]) == ("bt709", "tv")
    raw = subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", "-i", out, "-f", "rawvideo", "-"])
    red = (16 + 219 * 0.2126, 128 - 112 * 0.2126 / (1 - 0.0722), 128 + 112)
    assert np.allclose([raw[0], raw[256], raw[320]], red, atol=2)


def test_a_webm_keeps_the_colour_of_a_sprites_edge(tmp_path):
    frame = np.zeros((32, 32, 4), np.uint8)
    frame[5:26, 5:26] = (255, 0, 0, 255)  # Two sides cut through blocks of 2x2, and two do not.
    export(*strip(tmp_path, [frame]), "-o", tmp_path / "out.webm")
    decoded = decode(tmp_path / "out.webm", "-c:v", "libvpx-vp9")[0]
    assert np.allclose(decoded[5:26, 5:26], (255, 0, 0, 255), atol=12)
    assert np.allclose(decoded[..., 3], frame[..., 3], atol=12)


def test_a_baked_sheet_holds_each_frame_where_its_json_says(tmp_path):
    frames = numbered(7, (5, 3))
    export(*strip(tmp_path, frames), "--fps", 12, "-o", tmp_path / "baked.png")
    described = json.loads((tmp_path / "baked.json").read_text())
    sheet = np.array(Image.open(tmp_path / described["meta"]["image"]))
    for frame, entry in zip(frames, described["frames"], strict=True):
        x, y, w, h = (entry["frame"][key] for key in "xywh")
        assert np.array_equal(sheet[y : y + h, x : x + w], frame)
    assert [entry["duration"] for entry in described["frames"]] == [83, 84, 83, 83, 84, 83, 83]


@pytest.mark.parametrize(
    "options",
    [
        "--scale 3 --flip x",
        "--scale 2.5",
        "--scale 0.5",
        "--scale 2 --filter linear",
        "--scale 2 --size 35x27",
        "--offset 0.03,0",
        "--scroll 0.3,0",
        "--rotate 10",
        "--frame-blend crossfade",
    ],
)
def test_an_exported_frame_is_what_render_draws(zoetrope, options):
    words = [*strip(zoetrope.folder, [speckles(1), speckles(2)]), "--fps", 4, *options.split()]
    export(*words, "--duration", 0.4, "--rate", 10, "-o", zoetrope.folder / "out.apng")
    assert_close(read_animation(zoetrope.folder / "out.apng")[0][3], zoetrope.render(*words, "--time", 0.3))
