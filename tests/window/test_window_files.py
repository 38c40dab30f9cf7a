"""Opening, reloading, saving and recovering."""

import json

from desktop import eventually
from harness import flat
from window_sheets import COLORS, colored_sheet, expect_color, pause_at_start


def open_file(shown, path):
    shown.press("ctrl+o")
    shown.choose_file(path)


def saved_document(zoetrope):
    zoetrope.run("export", colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0, "-o", "work.zoetrope")
    return zoetrope.folder / "work.zoetrope"


def test_bad_files_are_named_and_leave_the_open_work_alone(zoetrope, open_window):
    path = saved_document(zoetrope)
    text = path.read_text()
    shown = open_window(path)
    for name, content, cause in [
        ("empty.zoetrope", "", "empty"),
        ("cut.zoetrope", text[: len(text) // 2], "line"),
        ("newer.zoetrope", json.loads(text) | {"zoetrope": 99}, "newer"),
        ("words.png", "no picture", "words.png"),
    ]:
        open_file(shown, zoetrope.write(name, content))
        assert eventually(lambda n=name: n in shown.value("Error"))
        assert cause in shown.value("Error")
        assert shown.title() == "work.zoetrope - zoetrope"
    expect_color(shown, COLORS[0])


def test_several_images_and_a_folder_open_as_frames(zoetrope, open_window):
    for index, color in enumerate(COLORS[:4]):
        zoetrope.save(f"run/run{index}.png", flat(color))
    shown = open_window("--fps", 0)
    shown.press("ctrl+o")
    shown.click("Browser/run", times=2)
    shown.click("Browser/run1.png")
    shown.xdotool("keydown", "shift")
    shown.click("Browser/run3.png")
    shown.xdotool("keyup", "shift")
    shown.click("Browser/Open")
    assert eventually(lambda: "3 frames" in shown.value("Status"))
    shown.press("ctrl+o")
    shown.click("Browser/Play this folder")
    assert eventually(lambda: "4 frames" in shown.value("Status"))


def test_a_file_several_files_and_a_folder_can_be_dropped(zoetrope, open_window):
    files = [zoetrope.save(f"séquence 火/идёт {i}.png", flat(color)) for i, color in enumerate(COLORS[:3])]
    shown = open_window("--fps", 0)
    shown.drop(files[1])
    expect_color(shown, COLORS[1])
    shown.drop(*files[:2])
    assert eventually(lambda: "2 frames" in shown.value("Status"))
    shown.drop(files[0].parent)
    assert eventually(lambda: "3 frames" in shown.value("Status"))


def test_an_edited_material_file_reloads(zoetrope, open_window):
    def write(color):
        source = f"void surface(Fragment f, inout Surface s) {{ s.color = vec4({color}, 1.0); }}"
        return zoetrope.write("flat.glsl", source)

    shown = open_window(colored_sheet(zoetrope), "--material", write("0.0, 1.0, 0.0"))
    expect_color(shown, (0, 255, 0))
    write("mistake")
    assert "flat.glsl:1" in shown.value("Problem")
    assert shown.centre() == (0, 255, 0)
    write("0.0, 0.0, 1.0")
    expect_color(shown, (0, 0, 255))


def test_reloading_survives_half_written_files_and_saving_by_rename(zoetrope, open_window):
    path = colored_sheet(zoetrope)
    shown = open_window(path, "--grid", "3x2")
    pause_at_start(shown)
    shown.press("Right", "1")
    shown.expect("Preview view", "1")
    expect_color(shown, COLORS[1])

    whole = colored_sheet(zoetrope, "next.png", COLORS[::-1]).read_bytes()
    with path.open("wb", buffering=0) as file:
        file.write(whole[: len(whole) // 2])
        assert "last good" in shown.value("Notice")
        assert shown.centre() == COLORS[1]
        file.write(whole[len(whole) // 2 :])
    expect_color(shown, COLORS[4])
    for turn in (1, 2):
        colored_sheet(zoetrope, "next.png", COLORS[turn:] + COLORS[:turn]).rename(path)
        expect_color(shown, COLORS[1 + turn])
    assert [shown.value(name) for name in ("Step", "Preview view")] == ["2 / 6", "1"]


def test_saving_marks_undoes_and_asks(zoetrope, open_window):
    shown = open_window(colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0)
    path = zoetrope.write("sheet.zoetrope", "older work")
    shown.press("ctrl+s")
    shown.expect("Browser/Name", "sheet.zoetrope")
    shown.click("Browser/Save")
    shown.control("Browser/Replace")
    shown.settle()
    assert path.read_text() == "older work"
    shown.click("Browser/Replace")
    assert eventually(lambda: shown.title() == "sheet.zoetrope - zoetrope")

    shown.enter("Sheet/Rows value", 1)
    assert eventually(lambda: shown.title().startswith("*"))
    shown.press("ctrl+z")
    assert eventually(lambda: not shown.title().startswith("*"))
    shown.press("ctrl+shift+z", "ctrl+q")
    shown.click("Unsaved changes/Cancel")
    shown.settle()
    assert len(zoetrope.info(path)["frames"]) == 6
    shown.press("ctrl+q")
    shown.click("Unsaved changes/Save")
    assert shown.process.wait(20) == 0
    assert len(zoetrope.info(path)["frames"]) == 3


def test_a_failed_save_is_reported_and_stops_the_quit(zoetrope, open_window):
    path = saved_document(zoetrope)
    shown = open_window(path)
    shown.enter("Sheet/Rows value", 1)
    path.unlink()
    (path / "in the way").mkdir(parents=True)
    shown.press("ctrl+q")
    shown.click("Unsaved changes/Save")
    assert "work.zoetrope" in shown.value("Error")
    assert shown.title().startswith("*")


def test_unsaved_work_is_recovered_after_a_crash(zoetrope, open_window):
    shown = open_window(saved_document(zoetrope))
    shown.enter("Sheet/Columns value", 2)
    recovery = zoetrope.folder / "state/zoetrope/recovery"
    assert eventually(lambda: list(recovery.glob("[0-9]*.json")))
    shown.process.kill()
    shown.process.wait()

    shown = open_window()
    shown.click("Recover unsaved work/Recover")
    shown.expect("Sheet/Columns", "2")
    assert shown.title() == "*work.zoetrope - zoetrope"
    shown.press("ctrl+s")
    assert eventually(lambda: not list(recovery.iterdir()))
    assert len(zoetrope.info("work.zoetrope")["frames"]) == 4


def test_a_missing_image_is_located_and_keeps_its_settings(zoetrope, open_window):
    path = saved_document(zoetrope)
    moved = (zoetrope.folder / "sheet.png").rename(zoetrope.folder / "moved.png")
    shown = open_window(path)
    assert "sheet.png" in shown.value("Problem")
    shown.click("Locate…")
    shown.choose_file(moved)
    shown.expect("Sheet/Columns", "3")
    shown.expect("Playback/Speed", "0")
    expect_color(shown, COLORS[0])


def test_a_sheets_settings_and_the_layout_are_remembered_without_a_question(zoetrope, open_window):
    path = colored_sheet(zoetrope)
    shown = open_window(path)
    shown.enter("Playback/Speed value", 5)
    shown.drag("Right splitter", (880, 300))
    assert eventually(lambda: shown.control("Right splitter")["box"][0] == 880)
    shown.press("ctrl+q")
    assert shown.process.wait(20) == 0
    shown = open_window(path)
    shown.expect("Playback/Speed", "5")
    assert shown.control("Right splitter")["box"][0] == 880


def test_names_in_any_script_are_dropped_reloaded_saved_and_exported(zoetrope, open_window):
    name = "séquence 火/идёт 01"
    atlas = zoetrope.save_atlas(name, [flat(COLORS[0])])
    shown = open_window()
    shown.drop(atlas.with_suffix(".png"))
    expect_color(shown, COLORS[0])
    zoetrope.save_atlas(name, [flat(COLORS[1])])
    expect_color(shown, COLORS[1])
    shown.press("ctrl+s")
    shown.click("Browser/Save")
    document = atlas.with_suffix(".zoetrope")
    assert eventually(document.exists)
    assert '"идёт 01.json"' in document.read_text(encoding="utf-8")
    shown.press("ctrl+e")
    shown.click("Export animation/Format", "Export animation/Format/MP4 video")
    assert eventually(lambda: shown.value("Export animation/File").endswith(".mp4"))
    shown.click("Export animation/Export")
    assert eventually(lambda: list(atlas.parent.glob("идёт 01*.mp4")))
