"""What the window does so that no work is lost and no picture is claimed wrongly."""

import json

import numpy as np
from desktop import eventually
from harness import flat, sheet_of, speckles


def test_a_window_follows_a_save_from_elsewhere_and_asks_before_replacing_one(zoetrope, open_window):
    def save_elsewhere(columns):
        zoetrope.run("export", "sheet.png", "--grid", f"{columns}x1", "-o", "a.zoetrope")

    zoetrope.save("sheet.png", sheet_of([speckles(i) for i in range(4)], 4))
    save_elsewhere(4)
    window = open_window("a.zoetrope")
    save_elsewhere(2)
    window.expect("Sheet/Columns", "2")
    assert not window.title().startswith("*")

    window.enter("Sheet/Columns value", 8)
    window.expect("Sheet/Columns", "8")
    save_elsewhere(16)
    window.press("ctrl+s")
    window.control("File changed/Replace")
    assert zoetrope.info("a.zoetrope")["grid"]["columns"] == 16
    window.click("File changed/Replace")
    assert eventually(lambda: zoetrope.info("a.zoetrope")["grid"]["columns"] == 8)


def test_three_files_are_three_layers(zoetrope, open_window):
    names = ["1.png", "2.png", "3.png"]
    for seed, name in enumerate(["0.png", *names]):
        zoetrope.save(f"art/{name}", speckles(seed))
    zoetrope.run("export", "art/0.png", "-o", "art/a.zoetrope")
    window = open_window("art/a.zoetrope")
    window.press("ctrl+l")
    window.click("Browser/1.png")
    window.xdotool("keydown", "shift")
    window.click("Browser/3.png")
    window.xdotool("keyup", "shift")
    window.press("Return")
    window.control("Layers/3")
    window.press("ctrl+s")
    assert eventually(lambda: not window.title().startswith("*"))
    layers = json.loads((zoetrope.folder / "art/a.zoetrope").read_text())["layers"]
    assert [layer["sheet"]["files"] for layer in layers] == [["0.png"], ["1.png"], ["2.png"], ["3.png"]]
    assert zoetrope.render("art/a.zoetrope").shape == (12, 16, 4)


def test_code_typed_after_make_unique_changes_that_layer_alone(zoetrope, open_window):
    zoetrope.run("export", zoetrope.save("red.png", flat((255, 0, 0))), "-o", "a.zoetrope")
    window = open_window("a.zoetrope")
    window.press("ctrl+j")
    window.show_page("Material")
    window.click("Material/Make unique", "Code tab", "Source")
    window.press("ctrl+a")
    window.type("void surface(Fragment f, inout Surface s) { s.color = vec4(0.0, 0.0, 1.0, 0.5); }")
    window.click("Preview tab")
    assert eventually(lambda: np.allclose(window.centre(), (127, 0, 128), atol=2))


def test_only_a_clip_whose_ends_meet_is_called_seamless(zoetrope, open_window):
    rows = [[0, 80, 160, 80], [0, 80, 160, 240]]
    sheet = zoetrope.save("glow.png", sheet_of([flat((level, 9, 9)) for row in rows for level in row], 4))
    for clip, words in [("row0", "loops seamlessly"), ("row1", "jumps where it starts again")]:
        window = open_window(sheet, "--grid", "4x2", "--clip", clip)
        window.press("ctrl+e")
        assert words in window.value("Export animation/Summary")


def test_an_edited_export_is_named_before_it_is_replaced(zoetrope, open_window):
    sheet = zoetrope.save("art.png", speckles(1))
    zoetrope.run("export-shader", sheet, "--target", "godot", "-o", "art-godot")
    script = zoetrope.write("art-godot/art.gd", "my game")
    zoetrope.write("art-godot/art.gdshader", "my shader")
    window = open_window(sheet)

    def ask():
        window.press("ctrl+shift+e")
        window.control("Export shader/Summary")
        window.click("Export shader/Export")
        assert window.value("Export shader/Question").startswith("art.gdshader, art.gd were edited")

    ask()
    window.press("Return")
    window.settle()
    assert script.read_text() == "my game"
    ask()
    window.click("Export shader/Replace")
    assert eventually(lambda: script.read_text() != "my game")
