"""Opening someone else's document starts no program, and writes only what was asked for."""

import os

import desktop
import pytest
from harness import speckles
from tracing import effects_of

COMMAND = "$(touch a) `touch b`; touch c | %s {0} %n"


@pytest.fixture
def gift(zoetrope):
    """Every name in it would do something in a shell, or in a format string."""
    image = zoetrope.save(f"gift/{COMMAND}.png", speckles(0)).name
    glsl = [f"// {COMMAND}", "void surface(Fragment f, inout Surface s) { s.color = sampleSheet(f, f.uv); }"]
    sheet = {"files": [image], "grid": {"count": [2, 1]}, "clips": [{"name": "../../out", "frames": [0, 1]}]}
    return {
        "zoetrope": 1,
        "layers": [{"name": COMMAND, "instance": 2, "sheet": sheet, "playback": {"clip": "../../out"}}],
        "instances": [{"id": 2, "name": "../../out", "template": COMMAND}],
        "templates": [{"template": COMMAND, "glsl": glsl}],
    }


def test_info_changes_nothing(zoetrope, gift):
    assert effects_of(zoetrope, "info", zoetrope.write("gift/a.zoetrope", gift)) == ([], set())


def test_the_window_writes_only_its_own_settings(zoetrope, gift):
    with desktop.display() as screen:
        zoetrope.env["DISPLAY"] = screen
        started, changed = effects_of(zoetrope, zoetrope.write("gift/a.zoetrope", gift), "--quit-after", 0.1)
    assert started == []
    assert zoetrope.folder / "state/zoetrope/recent.json" in changed
    own = [zoetrope.folder / name / "zoetrope" for name in ("config", "state")]
    for path in changed:
        assert any(path.is_relative_to(folder) or path == folder.parent for folder in own), path


@pytest.mark.parametrize(
    "words",
    ["render -o out/a.png", "export -o out/a.png", "export -o out/%d.png"]
    + [f"export-shader --target {target} -o out" for target in ("glsl", "godot", "unity", "love", "web")],
)
def test_a_command_writes_only_its_output(zoetrope, gift, words):
    (zoetrope.folder / "out").mkdir()
    started, changed = effects_of(zoetrope, *words.split(), zoetrope.write("gift/a.zoetrope", gift))
    assert started == []
    assert changed and all(path.resolve().is_relative_to(zoetrope.folder / "out") for path in changed)


@pytest.mark.parametrize("role", ["sheet", "template", "map"])
def test_a_pipe_in_place_of_a_file_is_refused_without_waiting(zoetrope, gift, role):
    os.mkfifo(zoetrope.folder / "gift/pipe.png")
    if role == "sheet":
        gift["layers"][0]["sheet"]["files"] = ["pipe.png"]
    elif role == "template":
        gift["instances"][0]["template_file"] = "pipe.png"
    else:
        gift["instances"][0]["values"] = {"motion_map": {"image": "pipe.png"}}
    assert "pipe.png" in zoetrope.refusal(1, "render", zoetrope.write("gift/a.zoetrope", gift), "-o", "a.png")
