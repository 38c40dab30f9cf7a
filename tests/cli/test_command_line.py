"""Exit statuses, messages and what info prints."""

import pytest
from harness import assert_close, sheet_of, speckles


@pytest.fixture
def sheet(zoetrope):
    return zoetrope.save("sheet.png", sheet_of([speckles(i) for i in range(5)], 3))


def test_info_lists_the_grid_frames_and_clips(zoetrope, sheet):
    info = zoetrope.info(sheet, "--grid", "3x2", "--fps", 10)
    assert (info["width"], info["height"]) == (48, 24)
    assert info["grid"] == {"columns": 3, "rows": 2, "cell": [16, 12], "margin": 0, "spacing": 0}
    place = {"page": 0, "rect": [16, 12, 16, 12], "pivot": [8, 6]}
    assert info["frames"][4] == {"name": "4", "width": 16, "height": 12} | place
    clips = {clip["name"]: (clip["frames"], clip["durations_ms"]) for clip in info["clips"]}
    assert clips == {
        "all": ([0, 1, 2, 3, 4], [100] * 5),
        "row0": ([0, 1, 2], [100] * 3),
        "row1": ([3, 4], [100] * 2),
    }


@pytest.mark.parametrize(
    "words",
    [
        ["--grid", "0x1"], ["--cell", "3"], ["--fps", "inf"], ["--frames", "1.5"], ["--tiling", "1"],
        ["--flip", "z"], ["--size", "16385x1"], ["--background", "red"], ["--set", "tint"],
        ["--set", "gap=1"],
        ["--set", "cutoff=low"], ["--material", "shiny"], ["--path", "1,2 3"], ["--scatter", "1000001"],
        ["--time", "1e30"], ["--layer", "nobody"], ["--no-such-option"],
    ],
    ids=" ".join,
)  # fmt: skip
def test_a_wrong_option_is_named_and_writes_nothing(zoetrope, sheet, words):
    assert words[0] in zoetrope.refusal(2, "render", sheet, *words, "-o", "out.png")
    assert not (zoetrope.folder / "out.png").exists()


@pytest.mark.parametrize(
    ("words", "named"),
    [(["--clip", "jump"], "row1"), (["--first", 6], "6"), (["--set", "motion_map=gone.png"], "gone.png")],
)
def test_what_the_files_lack_is_a_failure_that_names_it(zoetrope, sheet, words, named):
    assert named in zoetrope.refusal(1, "render", sheet, "--grid", "3x2", *words, "-o", "out.png")


def test_render_never_overwrites_its_own_sheet(zoetrope, sheet):
    before = sheet.read_bytes()
    (zoetrope.folder / "link.png").symlink_to(sheet)
    assert "link.png" in zoetrope.refusal(1, "render", sheet, "--grid", "3x2", "-o", "link.png")
    assert sheet.read_bytes() == before


def test_options_override_a_documents_settings(zoetrope, sheet):
    zoetrope.run("export", sheet, "--grid", "3x2", "--frame", 1, "-o", "a.zoetrope")
    assert_close(zoetrope.render("a.zoetrope"), speckles(1), 0)
    assert_close(zoetrope.render("a.zoetrope", "--clip", "row1"), speckles(3), 0)
    assert_close(zoetrope.render("a.zoetrope", "--first", 2), speckles(2), 0)


def test_an_image_opens_as_the_atlas_beside_it_unless_a_grid_is_given(zoetrope):
    zoetrope.save_atlas("hero", [speckles(0), speckles(1)])
    assert [frame["name"] for frame in zoetrope.info("hero.png")["frames"]] == ["pose0", "pose1"]
    assert len(zoetrope.info("hero.png", "--grid", "1x1")["frames"]) == 1


def test_an_image_given_with_its_descriptor_is_that_atlas(zoetrope):
    zoetrope.save_atlas("hero", [speckles(0), speckles(1)])
    assert zoetrope.run("info", "hero.png", "hero.json").startswith("hero.json: ")


def test_every_command_has_help_with_an_example(zoetrope):
    listed = [
        line.split()[1]
        for line in zoetrope.run("--help").split("Usage")[0].splitlines()
        if line.startswith("  zoetrope")
    ]
    assert {"info", "render", "export"} <= set(listed)
    for command in listed:
        assert f"Example:\n  zoetrope {command}" in zoetrope.run(command, "--help")
    assert zoetrope.run("--version").startswith("zoetrope 0.")
