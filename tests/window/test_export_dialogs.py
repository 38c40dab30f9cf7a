"""The dialogs that export animations, stills and shaders."""

import re

import numpy as np
from desktop import eventually
from harness import flat, load, sheet_of, speckles
from PIL import Image

RED = (255, 0, 0)


def test_a_gif_is_exported_and_replaces_a_file_only_when_asked_twice(zoetrope, open_window):
    frames = [speckles(seed, 6, 4) for seed in range(3)]
    window = open_window(zoetrope.save("art.png", sheet_of(frames, 3)), "--grid", "3x1", "--fps", 10)
    output = zoetrope.write("art-animation.gif", "precious")
    window.press("ctrl+e")
    window.enter("Export animation/Scale value", 3)
    window.click("Export animation/Export")
    window.control("Export animation/Replace")
    window.settle()
    assert output.read_text() == "precious"
    window.click("Export animation/Replace")
    assert eventually(lambda: output.read_bytes().startswith(b"GIF"))
    with Image.open(output) as gif:
        assert gif.n_frames == 3
        for index, frame in enumerate(frames):
            gif.seek(index)
            assert gif.info["duration"] == 100
            assert (np.array(gif.convert("RGBA")) == frame.repeat(3, 0).repeat(3, 1)).all()


def exporting_at_length(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", speckles(1, 256, 256)), "--scroll", "0.1,0")
    window.press("ctrl+e")
    window.enter("Export animation/File", zoetrope.folder / "out" / "long.gif")
    window.enter("Export animation/Duration value", 600)
    assert eventually(lambda: "600 s" in window.value("Export animation/Summary"))
    window.click("Export animation/Export")
    return window


def test_a_long_export_leaves_the_window_in_use_and_stops_without_a_trace(zoetrope, open_window):
    window = exporting_at_length(zoetrope, open_window)
    window.control("Job")
    window.click("Statistics")
    window.expect("Draws", "1")
    window.click("Stop")
    window.settle()
    assert not (zoetrope.folder / "out").exists()


def test_a_still_has_the_pixels_that_the_command_line_renders_and_spares_its_source(zoetrope, open_window):
    words = (zoetrope.save("art.png", speckles(1)), "--material", "heat_haze")
    window = open_window(*words)
    window.click("File", "File/Export still…")
    window.enter("Export still/File", words[0])
    assert eventually(lambda: "picture is made from" in window.value("Export still/Summary"))
    window.enter("Export still/File", "still.png")
    window.enter("Export still/Time value", 36000.25)
    window.click("Export still/Export")
    assert eventually((zoetrope.folder / "still.png").exists)
    assert (load(zoetrope.folder / "still.png") == zoetrope.render(*words, "--time", 36000.25)).all()


def test_a_shader_export_writes_what_the_command_line_does(zoetrope, open_window):
    sheet = zoetrope.save("art.png", speckles(1))
    window = open_window(sheet)
    window.press("ctrl+shift+e")
    window.click("Export shader/Target/Unity")
    assert eventually(lambda: ".shader" in window.value("Export shader/Summary"))
    window.click("Export shader/Export")
    zoetrope.run("export-shader", sheet, "--target", "unity", "-o", "wanted")

    def contents(folder):
        return {file.name: file.read_bytes() for file in (zoetrope.folder / folder).glob("[!.]*")}

    assert eventually(lambda: contents("art-unity") == contents("wanted"))


def test_browsing_from_an_export_dialog_takes_its_place_and_comes_back(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", flat(RED)))
    window.press("ctrl+e")
    window.click("Export animation/Browse")
    assert eventually(lambda: window.has("Browser/Name") and not window.has("Export animation/Export"))
    window.choose_file("chosen")
    window.expect("Export animation/File", str(zoetrope.folder / "chosen.gif"))

    taken = zoetrope.write("taken.gif", "precious")
    window.click("Export animation/Browse")
    window.choose_file("taken")
    window.expect("Export animation/File", str(taken))
    window.click("Export animation/Export")
    window.control("Export animation/Replace")
    window.settle()
    assert taken.read_text() == "precious"


def test_an_export_is_named_after_its_clip_and_takes_a_typed_background(zoetrope, open_window):
    sheet = zoetrope.save("art.png", sheet_of([flat(RED, 6, 4)] * 4, 2))
    window = open_window(sheet, "--grid", "2x2", "--clip", "row1", "--fps", 10, "--size", "20x20")
    window.press("ctrl+e")
    window.expect("Export animation/Rate", "10")
    window.click("Export animation/Background/Colour")
    window.enter("Export animation/Colour value", "#808080")
    window.expect("Export animation/Colour", "#808080")
    window.click("Export animation/Export")
    assert eventually((zoetrope.folder / "art-row1.gif").exists)
    assert tuple(load(zoetrope.folder / "art-row1.gif")[0, 0]) == (128, 128, 128, 255)


def test_repeat_is_offered_only_where_the_format_holds_it(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", speckles(1)), "--grid", "2x1")
    window.press("ctrl+e")
    window.click("Export animation/Repeat on")
    window.enter("Export animation/Repeat value", 3)
    assert window.value("Export animation/Summary").endswith("plays 3 times")
    window.enter("Export animation/File", zoetrope.folder / "a.webm")
    window.settle()
    assert not window.has("Export animation/Repeat")
    assert "plays" not in window.value("Export animation/Summary")


def test_a_still_names_the_time_that_renders_it(zoetrope, open_window):
    words = (zoetrope.save("art.png", speckles(1)), "--scroll", "30,0", "--filter", "linear")
    window = open_window(*words)
    window.click("File", "File/Export still…")
    seconds = re.search(r"at (\S+) s$", window.value("Export still/Summary"))[1]
    window.click("Export still/Export")
    assert eventually((zoetrope.folder / "art-still.png").exists)
    assert (load(zoetrope.folder / "art-still.png") == zoetrope.render(*words, "--time", seconds)).all()


def test_quitting_during_an_export_asks_and_leaves_no_part_of_a_file(zoetrope, open_window):
    window = exporting_at_length(zoetrope, open_window)
    window.control("Stop")
    window.press("ctrl+q")
    window.click("Still working/Stay open")
    assert eventually(lambda: not window.has("Still working/Stay open")) and window.has("Stop")
    window.press("ctrl+q")
    window.click("Still working/Quit now")
    assert window.process.wait(20) == 0
    assert not (zoetrope.folder / "out").exists()
