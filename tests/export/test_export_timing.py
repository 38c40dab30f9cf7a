"""How long an export lasts, and which frames it shows when."""

import json
import re

import numpy as np
import pytest
from exporting import atlas, decode, export, number_of, numbered, probe, read_animation, strip
from graphs import Graph
from PIL import Image


def shown(folder, *arguments, kind="apng"):
    export(*arguments, "-o", folder / f"out.{kind}")
    frames, durations = read_animation(folder / f"out.{kind}")
    return [number_of(frame) for frame in frames], durations


@pytest.mark.parametrize(
    ("direction", "last", "order"),
    [
        ("pingpong", 4, [2, 3, 4, 3]),
        ("reverse", 4, [4, 3, 2]),
        ("pingpong_reverse", 4, [4, 3, 2, 3]),
        ("pingpong", 2, [2]),
    ],
)
def test_a_tag_keeps_its_direction(tmp_path, direction, last, order):
    path = atlas(tmp_path, [100] * 6, [{"name": "tag", "from": 2, "to": last, "direction": direction}])
    assert shown(tmp_path, path, "--clip", "tag")[0] == order


@pytest.mark.parametrize("kind", ["gif", "apng", "webp"])
def test_unequal_durations_are_kept(tmp_path, kind):
    assert shown(tmp_path, atlas(tmp_path, [30, 250, 70]), kind=kind) == ([0, 1, 2], [30, 250, 70])


def test_video_repeats_frames_to_keep_unequal_durations(tmp_path):
    export(atlas(tmp_path, [50, 150, 100]), "--scale", 8, "-o", tmp_path / "out.mp4")
    assert probe(tmp_path / "out.mp4")["r_frame_rate"] == "20/1"
    assert [number_of(frame) for frame in decode(tmp_path / "out.mp4")] == [0, 1, 1, 1, 2, 2]


def test_numbered_files_say_that_they_lose_unequal_durations(tmp_path):
    assert "durations" in export(atlas(tmp_path, [50, 50, 100]), "-o", tmp_path / "a/%d.png")
    assert export(atlas(tmp_path, [50, 50, 50]), "-o", tmp_path / "b/%d.png") == ""


def test_each_format_rounds_twelfths_of_a_second_without_drift(tmp_path):
    sheet = strip(tmp_path, numbered(6))
    assert shown(tmp_path, *sheet, kind="gif")[1] == [80, 90, 80, 80, 90, 80]
    assert shown(tmp_path, *sheet, kind="webp")[1] == [83, 84, 83, 83, 84, 83]
    assert shown(tmp_path, *sheet, kind="apng")[1] == pytest.approx([1000 / 12] * 6)


@pytest.mark.parametrize("option", ["--fps", "--rate"])
def test_a_fast_gif_keeps_its_length_and_says_what_it_lost(tmp_path, option):
    assert "50" in export(
        *strip(tmp_path, numbered(6)), option, 60, "--duration", 1, "-o", tmp_path / "a.gif"
    )
    assert read_animation(tmp_path / "a.gif")[1] == [20] * 50


@pytest.mark.parametrize(("kind", "once"), [("gif", None), ("apng", 1), ("webp", 1)])
def test_animations_loop_unless_played_once(tmp_path, kind, once):
    sheet, out = strip(tmp_path, numbered(3)), tmp_path / f"out.{kind}"
    for options, loop in (([], 0), (["--play", "once"], once)):
        assert shown(tmp_path, *sheet, *options, kind=kind)[0] == [0, 1, 2]
        assert Image.open(out).info.get("loop") == loop


def test_time_duration_and_rate_choose_the_moments(tmp_path):
    sheet = [*strip(tmp_path, numbered(4)), "--fps", 10]
    assert shown(tmp_path, *sheet, "--time", 0.25, "--duration", 0.3) == ([2, 3, 0, 1], [50, 100, 100, 50])
    assert shown(tmp_path, *sheet, "--rate", 20)[0] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert shown(tmp_path, *sheet, "--play", "once", "--duration", 0.6)[0] == [0, 1, 2, 3, 3, 3]
    assert shown(tmp_path, *sheet, "--frame", 2, "--duration", 5) == ([2], [5000])


def test_the_default_length_is_where_clip_and_scroll_meet(tmp_path):
    # The clip takes 0.3 s, the scroll 0.5 s across and 0.25 s down.
    sheet = [*strip(tmp_path, numbered(3)), "--fps", 10]
    assert shown(tmp_path, *sheet, "--scroll", "2,-4")[1] == [20] * 75


@pytest.mark.parametrize(("reads_sheet", "milliseconds"), [(False, 2000), (True, 8000)])
def test_a_sheet_that_the_graph_never_reads_does_not_count(tmp_path, reads_sheet, milliseconds):
    # The clip takes 1.6 s and the effect 2 s.
    graph = Graph()
    sheet, wave = graph.add("sheetColor", "color"), graph.add("sineWave", "pulse")
    material = tmp_path / "pulse.json"
    material.write_text(json.dumps(graph.json(color=sheet if reads_sheet else 1, emission=wave)))
    durations = shown(tmp_path, *strip(tmp_path, numbered(4)), "--fps", 2.5, "--material", material)[1]
    assert sum(durations) == pytest.approx(milliseconds)


def test_a_blended_loop_is_divided_evenly(tmp_path):
    durations = shown(tmp_path, *strip(tmp_path, numbered(8)), "--frame-blend", "crossfade")[1]
    assert durations == pytest.approx([8000 / 12 / 33] * 33)


def test_layers_step_each_at_its_own_time(tmp_path):
    path = tmp_path / "two.zoetrope"
    export(*strip(tmp_path, numbered(2)), "--fps", 10, "-o", path)
    document = json.loads(path.read_text())
    first = document["layers"][0]
    document["layers"].append({**first, "id": 99, "playback": {**first["playback"], "fps": 4}})
    path.write_text(json.dumps(document))
    starts = sorted({*range(0, 1001, 100), *range(0, 1001, 250)})
    assert shown(tmp_path, path) == ([start // 250 % 2 for start in starts[:-1]], list(np.diff(starts)))


@pytest.mark.parametrize("scroll", ["0.37,0", "0.01,0.113"])
def test_a_loop_too_long_suggests_a_scroll_that_works(tmp_path, scroll):
    sheet = [*strip(tmp_path, numbered(7)), "--fps", 10, "--rate", 1, "-o", tmp_path / "out.apng"]
    said = export(*sheet, "--scroll", scroll, status=2)
    assert "--duration" in said and not (tmp_path / "out.apng").exists()
    seconds, suggested = re.search(r"in (\S+) s with --scroll (\S+)", said).groups()
    export(*sheet, "--scroll", suggested)
    assert sum(read_animation(tmp_path / "out.apng")[1]) == pytest.approx(1000 * float(seconds))


@pytest.mark.parametrize("options", ["--duration 0", "--duration x", "--rate -1", "--rate nan"])
def test_a_wrong_duration_or_rate_is_named(tmp_path, options):
    said = export(*strip(tmp_path, numbered(2)), *options.split(), "-o", tmp_path / "out.gif", status=2)
    assert options.split()[0] in said


def test_too_many_frames_are_refused(tmp_path):
    said = export(*strip(tmp_path, numbered(2)), "--duration", 900_000, "-o", tmp_path / "out.gif", status=1)
    assert "262144 frames" in said
