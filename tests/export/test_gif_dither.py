"""A GIF shows soft art and gradients by patterns that hold still."""

import numpy as np
from exporting import export, read_animation, strip


def gif_of(folder, frames, *options):
    said = export(*strip(folder, frames), *options, "-o", folder / "out.gif")
    return np.array(read_animation(folder / "out.gif")[0]).astype(int), said


def block_means(values):
    rows, columns = values.shape[:2]
    return values.reshape(rows // 8, 8, columns // 8, 8, -1).mean((1, 3))


def test_translucent_art_covers_as_much_as_it_did_and_says_so(tmp_path):
    frame = np.full((8, 256, 4), 200, np.uint8)
    frame[..., 3] = np.arange(256)
    (got,), said = gif_of(tmp_path, [frame])
    assert "solid or clear" in said
    assert np.abs(block_means(got[..., 3]) - block_means(frame[..., 3])).max() <= 6


def test_an_anti_aliased_disc_gets_no_fringe(tmp_path):
    y, x = np.mgrid[:48, :48]
    frame = np.full((48, 48, 4), 200, np.uint8)
    frame[..., 3] = 255 * np.clip(20 - np.hypot(x - 23.3, y - 24.6), 0, 1)
    (got,), _ = gif_of(tmp_path, [frame])
    assert np.array_equal(got[..., 3] > 0, frame[..., 3] >= 128)


def test_a_gradient_keeps_its_local_average(tmp_path):
    y, x = np.mgrid[:256, :256]
    frame = np.dstack([x, y, 0 * x + 90, 0 * x + 255]).astype(np.uint8)
    (got,), said = gif_of(tmp_path, [frame])
    assert "dithered" in said
    # Flat steps of 16 levels would put every block 4 off. The border lies outside any palette's reach.
    error = block_means(got - frame)[1:-1, 1:-1, :2]
    assert np.sqrt(np.mean(error**2)) < 1.5


def test_the_patterns_hold_still_in_frames_that_are_drawn_twice_too(tmp_path):
    frames = np.repeat(np.random.default_rng(1).integers(256, size=(1, 32, 32, 4), dtype=np.uint8), 12, 0)
    frames[:, 0, 0] = [(20 * index, 0, 0, 255) for index in range(12)]
    got, _ = gif_of(tmp_path, frames, "--scale", 32)
    got[:, :34, :34] = 0
    assert (got == got[0]).all()
