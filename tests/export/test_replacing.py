"""An export replaces only what the user named, or what is still as an export wrote it."""

import json
import os
import re
import shutil
import time

import pytest
from harness import ROOT, assert_close, flat, load, sheet_of, speckles
from PIL import Image

RELEASED = ROOT / "tests/editor/released/0.2.0"


@pytest.fixture
def sheet(zoetrope):
    return [zoetrope.save("hero.png", sheet_of([speckles(i) for i in range(4)], 2)), "--grid", "2x2"]


def touch_up(path):
    if path.suffix == ".png":
        Image.fromarray(load(path)).save(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps(json.loads(path.read_text()) | {"mine": 1}))
    else:
        path.write_text(path.read_text() + "-- mine\n")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("words", "edited"),
    [
        (["export", "-o", "out/level.png"], "level.json"),
        (["export", "-o", "out/%d.png"], "1.png"),
        (["export-shader", "--target", "love", "-o", "out"], "main.lua"),
        (["export-shader", "--target", "godot", "-o", "out"], "hero_sheet.png"),
    ],
)
def test_an_export_is_replaced_until_it_is_edited_and_then_only_by_force(zoetrope, sheet, words, edited):
    zoetrope.run(*words, *sheet)
    zoetrope.run(*words, *sheet, "--fps", 5)
    touch_up(zoetrope.folder / "out" / edited)
    before = contents(zoetrope.folder / "out")
    assert edited in zoetrope.refusal(1, *words, *sheet)
    assert contents(zoetrope.folder / "out") == before
    zoetrope.run(*words, *sheet, "--force")
    zoetrope.run(*words, *sheet)


def test_force_spares_a_source(zoetrope, sheet):
    assert "made from" in zoetrope.refusal(1, "export", *sheet, "-o", "hero.png", "--force")


def test_line_ends_that_version_control_changed_are_no_edit(zoetrope, sheet):
    for words in (["export", "-o", "out/a.png"], ["export-shader", "--target", "love", "-o", "out"]):
        zoetrope.run(*words, *sheet)
        for path in (zoetrope.folder / "out").iterdir():
            if path.suffix != ".png":
                path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        zoetrope.run(*words, *sheet, "--fps", 5)


def test_a_shorter_export_removes_its_own_stale_frames_and_no_others(zoetrope, sheet):
    zoetrope.run("export", *sheet, "-o", "out/%d.png")
    zoetrope.run("export", *sheet, "--frames", 3, "-o", "out/%d.png")
    assert sorted(os.listdir(zoetrope.folder / "out")) == ["0.png", "1.png", "2.png"]
    touch_up(zoetrope.folder / "out/2.png")
    assert "2.png" in zoetrope.refusal(1, "export", *sheet, "--frames", 2, "-o", "out/%d.png")


def test_what_0_2_0_exported_counts(zoetrope, sheet):
    shutil.copytree(RELEASED, zoetrope.folder / "old", copy_function=shutil.copy)
    zoetrope.run("export", *sheet, "-o", "old/frames/%d.png")
    zoetrope.run("export", *sheet, "-o", "old/baked.png")

    # Its shader folders had no record.
    words = ["export-shader", *sheet, "--target", "love", "-o", "game"]
    zoetrope.run(*words)
    (zoetrope.folder / "game/.zoetrope-export.json").unlink()
    zoetrope.run(*words, "--fps", 5)
    (zoetrope.folder / "game/.zoetrope-export.json").unlink()
    touch_up(zoetrope.folder / "game/main.lua")
    os.utime(zoetrope.folder / "game/main.lua", (time.time() + 60,) * 2)
    assert "main.lua" in zoetrope.refusal(1, *words)


def test_import_settings_that_unity_rewrote_are_kept(zoetrope, sheet):
    words = ["export-shader", *sheet, "--target", "unity", "-o", "out"]
    zoetrope.run(*words)
    touch_up(zoetrope.folder / "out/hero_sheet.png.meta")
    zoetrope.run(*words, "--fps", 5)
    assert "mine" in (zoetrope.folder / "out/hero_sheet.png.meta").read_text()


def test_unity_exports_share_no_name_and_a_folder_keeps_its_own(zoetrope, sheet):
    def names(folder, *words):
        zoetrope.run("export-shader", *sheet, *words, "--target", "unity", "-o", folder)
        text = b"".join(contents(zoetrope.folder / folder).values()).decode(errors="ignore")
        return set(re.findall(r'^guid: \w+|^Shader ".*"|public class \w+', text, re.MULTILINE))

    choices = [[], ["--clip", "row0"], ["--clip", "row1"], ["--material", "lit"], ["--name", "red"]]
    exports = [names(f"out{index}", *words) for index, words in enumerate(choices)]
    assert len(set.union(*exports)) == sum(map(len, exports))
    assert names("out0", "--clip", "row1") == exports[0]


@pytest.mark.parametrize(
    ("name", "written"), [("100%done.png", 1), ("my%2dfile.png", 1), ("%02dleft.png", 4)]
)
def test_a_percent_sign_before_a_word_is_no_frame_number(zoetrope, sheet, name, written):
    zoetrope.run("export", *sheet, "-o", f"out/{name}")
    assert len(list((zoetrope.folder / "out").glob("*.png"))) == written


@pytest.mark.parametrize("name", [b"caf\xe9.png", b"back\\slash.png", b"file:50%25.png"])
def test_an_image_of_any_name_reopens_from_a_document(zoetrope, name):
    zoetrope.save(os.fsdecode(name), speckles(1))
    zoetrope.run("export", os.fsdecode(name), "--grid", "1x1", "-o", "a.zoetrope")
    assert_close(zoetrope.render("a.zoetrope"), speckles(1), 0)


def test_a_document_saved_through_a_link_opens_by_either_way(zoetrope):
    (zoetrope.folder / "deep/er").mkdir(parents=True)
    (zoetrope.folder / "docs").symlink_to("deep/er")
    (zoetrope.folder / "b.zoetrope").symlink_to("deep/er/a.zoetrope")
    zoetrope.save("art/hero.png", flat((9, 9, 9)))
    for saved_as in ("docs/a.zoetrope", "b.zoetrope"):
        zoetrope.run("export", "art/hero.png", "-o", saved_as)
        for name in ("docs/a.zoetrope", "deep/er/a.zoetrope", "b.zoetrope"):
            assert_close(zoetrope.render(name), (9, 9, 9), 0)
