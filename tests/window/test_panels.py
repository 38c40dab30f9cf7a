"""Layers, materials, code, paths and exports, used as a person uses them."""

import json

import numpy as np
import pytest
from desktop import eventually
from harness import flat, sheet_of, speckles

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PAINT = "void surface(Fragment f, inout Surface s) {{\n    s.color = vec4({}, 1.0);\n}}\n"


def open_document(zoetrope, open_window, *layers):
    """Each layer is a square of one colour with more settings, on a black canvas of 160x90."""
    document = {"zoetrope": 1, "canvas": {"size": [160, 90], "background": "#000000"}}
    document |= {"layers": [], "instances": []}
    for index, (color, settings) in enumerate(layers):
        sheet = {"files": [zoetrope.save(f"{index}.png", flat(color, 10, 10)).name]}
        ids = {"id": 2 * index + 1, "instance": 2 * index + 2}
        document["layers"].append(ids | {"name": f"layer{index}", "sheet": sheet} | settings)
        document["instances"].append({"id": ids["instance"]})
    return open_window(zoetrope.write("scene.zoetrope", document))


def on_canvas(window, x, y):
    return window.point("Canvas picture", x / 160, y / 90)


def shows(window, x, y, color):
    def there():
        picture = window.picture()
        return tuple(picture[len(picture) * y // 90, picture.shape[1] * x // 160]) == color

    return eventually(there)


def centre_becomes(window, color):
    return eventually(lambda: window.centre() == color)


def saved(zoetrope, window):
    file = zoetrope.folder / "scene.zoetrope"
    before = file.read_text()
    window.press("ctrl+s")
    assert eventually(lambda: file.read_text() != before)
    return json.loads(file.read_text())


def test_the_crowd_follows_a_dragged_point_and_undo_brings_it_back(zoetrope, open_window):
    crowd = {"gap": -0.5, "height_variation": 0, "color_variation": 0, "gap_variation": 0}
    shape = {"kind": "crowd", "crowd": crowd, "path": [{"at": [x, 80]} for x in (5, 80, 155)]}
    window = open_document(zoetrope, open_window, (RED, {"shape": shape}))
    assert shows(window, 80, 74, RED)

    window.drag(on_canvas(window, 80, 80), on_canvas(window, 80, 60), on_canvas(window, 80, 30))
    assert shows(window, 80, 25, RED)
    assert shows(window, 42, 50, RED)  # Halfway up the slope.
    assert shows(window, 80, 74, (0, 0, 0))
    window.press("ctrl+z")
    assert shows(window, 80, 74, RED)


@pytest.mark.parametrize("handle", ["path point", "layer", "light"])
def test_the_window_rests_while_a_handle_is_held_still(zoetrope, open_window, handle):
    if handle == "light":
        window = open_window(zoetrope.save("art.png", flat(RED)), "--material", "lit")
        start = window.point("Light handle")
    else:
        ribbon = {"kind": "ribbon", "path": [{"at": [80, 45]}, {"at": [150, 45]}]}
        settings = {"shape": ribbon} if handle == "path point" else {}
        window = open_document(zoetrope, open_window, (BLUE, {}), (RED, settings))
        start = on_canvas(window, 80, 45)
    before = window.picture()
    window.drag(start, np.add(start, 20), np.add(start, 60), release=False)
    window.settle()
    assert (window.picture() != before).any()
    window.xdotool("mouseup", 1)


def test_a_path_point_that_is_clicked_shows_its_rows(zoetrope, open_window):
    shape = {"kind": "ribbon", "path": [{"at": [10, 60]}, {"at": [110, 60], "depth": 40}]}
    window = open_document(zoetrope, open_window, (RED, {"shape": shape}))
    window.click(on_canvas(window, 110, 60))
    window.expect("Path/Depth", "40")
    assert window.control("Path/Depth")["visible"]


def test_path_points_are_inserted_added_and_deleted(zoetrope, open_window):
    shape = {"kind": "ribbon", "path": [{"at": [10, 60]}, {"at": [110, 60], "depth": 40}]}
    window = open_document(zoetrope, open_window, (RED, {"shape": shape}))
    window.click(on_canvas(window, 35, 60), "Add path points", on_canvas(window, 140, 20))
    window.click(on_canvas(window, 10, 60))
    window.press("Delete")
    path = saved(zoetrope, window)["layers"][0]["shape"]["path"]
    assert [(*point["at"], point["depth"]) for point in path] == [(35, 60, 10), (110, 60, 40), (140, 20, 40)]


def test_choosing_a_crowd_fills_a_street(zoetrope, open_window):
    window = open_window(zoetrope.save("person.png", flat(RED, 10, 20)))
    window.show_page("Shape")
    window.click("Shape/##Kind/Crowd")
    window.expect("Crowd/Rows", "3")

    def is_a_street():
        picture = window.picture().astype(int)
        people = picture[..., 0] > picture[..., 1] + 60
        return people.any(axis=0).mean() > 0.7 and people.mean() < 0.4

    assert eventually(is_a_street)


def test_a_layer_is_picked_and_dragged_in_the_preview(zoetrope, open_window):
    window = open_document(zoetrope, open_window, (RED, {}), (BLUE, {"place": {"offset": [50, 0]}}))
    window.drag(on_canvas(window, 80, 45), on_canvas(window, 70, 40), on_canvas(window, 30, 25))
    assert shows(window, 30, 25, RED)
    window.expect("Layers/layer0", "selected")
    assert [layer["place"]["offset"] for layer in saved(zoetrope, window)["layers"]] == [[-50, -20], [50, 0]]


def test_layers_are_added_reordered_hidden_renamed_and_deleted(zoetrope, open_window):
    window = open_document(zoetrope, open_window, (RED, {}))
    window.click("Layers/Add layer…")
    window.choose_file(zoetrope.save("sky.png", flat(BLUE, 10, 10)))
    assert centre_becomes(window, BLUE)
    window.drag("Layers/sky", window.point("Layers/layer0"))
    assert centre_becomes(window, RED)
    window.click("Layers/Hide layer0")
    assert centre_becomes(window, BLUE)
    window.click("Layers/sky", times=2)
    window.enter("Layers/Name", "sea")
    window.click("Layers/layer0", "Layers/Delete layer")
    document = saved(zoetrope, window)
    assert [layer["name"] for layer in document["layers"]] == ["sea"]
    assert len(document["instances"]) == 1


def test_a_value_is_changed_undone_kept_across_templates_and_reset(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", flat(RED)), "--material", "hit_flash", "--set", "speed=0")
    window.show_page("Material")
    window.enter("Material/Strength value", 0.2)
    assert centre_becomes(window, (255, 51, 51))
    window.press("ctrl+z")
    window.expect("Material/Strength", "0.9")
    window.press("ctrl+shift+z")
    window.click("Material/Template", "Material/Template/Sprite")
    window.expect("Material/Unused", "speed, strength")
    window.click("Material/Template", "Material/Template/Hit flash")
    window.expect("Material/Strength", "0.2")
    window.click("Material/Strength reset")
    window.expect("Material/Strength", "0.9")


def retype(window, source):
    window.press("ctrl+a")
    window.type(source.replace("\n", "\r"))


def test_a_broken_template_keeps_the_last_picture_and_a_mended_one_is_saved(zoetrope, open_window):
    template = zoetrope.write("paint.glsl", PAINT.format("0.0, 1.0, 0.0"))
    window = open_window(zoetrope.save("art.png", flat(RED)), "--material", template)
    window.click("Code tab", "Source")
    retype(window, PAINT.format("0.0, 0.0, missing"))
    assert eventually(lambda: window.value("Code error").startswith("paint.glsl:2: "))
    assert window.centre() == GREEN

    retype(window, PAINT.format("0.0, 0.0, 1.0"))
    window.press("Escape")
    assert centre_becomes(window, BLUE)
    assert not window.has("Code error")
    window.click("Save to the file")
    assert eventually(lambda: template.read_text() == PAINT.format("0.0, 0.0, 1.0"))


def test_undo_in_the_code_field_leaves_a_reloaded_template_whole(zoetrope, open_window):
    template = zoetrope.write("paint.glsl", PAINT.format("0.0, 1.0, 0.0"))
    window = open_window(zoetrope.save("art.png", flat(RED)), "--material", template)
    window.click("Code tab", "Source")
    retype(window, PAINT.format("0.0, 0.0, 1.0"))
    window.press("Escape")
    assert centre_becomes(window, BLUE)
    window.click("Save to the file")
    assert eventually(lambda: template.read_text() == PAINT.format("0.0, 0.0, 1.0"))
    template.write_text("// Edited elsewhere.\n" + PAINT.format("1.0, 0.0, 0.0"))
    assert centre_becomes(window, RED)

    window.click("Source")
    window.press("ctrl+End")
    window.type("// Undone.")
    window.press(*["ctrl+z"] * 20, "ctrl+End")
    window.type("// Mine.")
    window.press("Escape")
    wanted = template.read_text() + "// Mine."
    assert eventually(lambda: window.click("Save to the file") or template.read_text() == wanted)


def test_a_normal_map_beside_the_sheet_is_offered_and_the_light_is_dragged(zoetrope, open_window):
    zoetrope.save("Wall_NOR.png", flat((255, 128, 128)))  # It faces right.
    window = open_window(zoetrope.save("wall_alb.png", flat((100, 100, 100))))
    window.click("Light it")
    window.expect("Material/Normal map", "Wall_NOR.png")
    assert centre_becomes(window, (25, 25, 25))  # The light starts on the left, so ambient alone.
    window.drag("Light handle", window.point("Preview view", 0.7), window.point("Preview view", 0.99))
    assert centre_becomes(window, (125, 125, 125))


def test_overdraw_and_statistics_count_the_layers(zoetrope, open_window):
    window = open_document(zoetrope, open_window, (RED, {}), (BLUE, {}))
    window.click("Statistics", "Channel", "Overdraw")
    window.expect("Draws", "2")
    assert eventually(lambda: np.allclose(window.centre(), np.array([0.5, 0.2, 0.08]) * 255, atol=1.5))


def test_choosing_motion_takes_the_map_beside_the_sheet(zoetrope, open_window):
    zoetrope.save("smoke_MV.png", flat((128, 128, 0)))
    window = open_window(zoetrope.save("smoke.png", flat(RED)))
    window.show_page("Material")
    window.click("Between frames/Blending/Motion")
    window.expect("Between frames/Map", "smoke_MV.png")
    window.click("Between frames/Map reset")
    window.expect("Between frames/Map", "")
    window.click("Between frames/Map")
    window.choose_file(zoetrope.save("other.png", flat((128, 128, 0))))
    window.expect("Between frames/Map", "other.png")


def test_a_copy_shares_its_material_until_it_is_made_unique(zoetrope, open_window):
    window = open_document(zoetrope, open_window, ((255, 255, 255), {"place": {"scale": [4, 4]}}))
    window.click("Layers/Duplicate layer")
    window.expect("Layers/layer0 copy", "selected")
    window.show_page("Material")
    # The copy lies on the original until it is moved.
    assert shows(window, 65, 30, (255, 255, 255)) and shows(window, 105, 70, (0, 0, 0))
    window.drag(on_canvas(window, 80, 45), on_canvas(window, 90, 55), on_canvas(window, 100, 65))
    window.enter("Material/Tint value", "#00ff00")
    assert shows(window, 65, 30, GREEN) and shows(window, 105, 70, GREEN)
    window.click("Material/Make unique")
    window.enter("Material/Tint value", "#0000ff")
    assert shows(window, 105, 70, BLUE)
    assert shows(window, 65, 30, GREEN)


def test_a_template_from_a_file_keeps_its_crlf_and_is_saved_under_another_name(zoetrope, open_window):
    template = zoetrope.write("paint.glsl", PAINT.format("0.0, 1.0, 0.0").replace("\n", "\r\n"))
    window = open_window(zoetrope.save("art.png", flat(RED)))
    window.show_page("Material")
    window.click("Material/Template", "Material/Template/From a file…")
    window.choose_file(template)
    assert centre_becomes(window, GREEN)
    blue = PAINT.format("0.0, 0.0, 1.0")
    window.click("Code tab", "Source")
    retype(window, blue)
    window.press("Escape")
    assert centre_becomes(window, BLUE)
    window.click("Save to the file")
    assert eventually(lambda: template.read_bytes() == blue.replace("\n", "\r\n").encode())
    window.click("Save as…")
    window.choose_file("other")
    window.expect("Material/Template", "other.glsl")
    assert (zoetrope.folder / "other.glsl").read_text() == blue


def test_a_point_light_stays_on_the_art_when_the_canvas_grows(zoetrope, open_window):
    light = ("--set", "light_position=8,8,10", "--set", "light_range=40")
    window = open_window(zoetrope.save("art.png", flat(RED, 16, 16)), "--material", "lit", *light)
    window.click("Layers/Duplicate layer")
    window.expect("Layers/art copy", "selected")
    middle = window.point("Canvas picture")
    assert np.allclose(window.point("Light handle"), middle, atol=2)


def test_a_crowd_gets_about_as_many_members_as_are_asked_for(zoetrope, open_window):
    crowd = {"height": 2, "height_variation": 0, "color_variation": 0, "gap_variation": 0}
    shape = {"kind": "crowd", "crowd": crowd, "path": [{"at": [x, 80]} for x in (0, 160)]}
    window = open_document(zoetrope, open_window, (RED, {"shape": shape}))
    window.show_page("Shape")
    window.enter("Crowd/Members value", 20)
    window.expect("Crowd/Members", "20")
    saved(zoetrope, window)
    people = zoetrope.render("scene.zoetrope")[79, :, 0] > 127
    assert abs(np.count_nonzero(np.diff(people, prepend=False) & people) - 20) <= 1


def test_going_to_a_time_shows_its_frame(zoetrope, open_window):
    sheet = zoetrope.save("art.png", sheet_of([speckles(seed, 6, 4) for seed in range(7)], 7))
    window = open_window(sheet, "--grid", "7x1", "--fps", 10)
    window.press("space")
    window.expect("Playing", "off")
    window.press("ctrl+t")
    window.type("36000.05")
    window.click("Go to time/Go")
    assert eventually(lambda: not window.has("Go to time/Go"))
    window.expect("Frame", str(360000 % 7))


def test_space_pauses_a_scrolling_frame_of_an_atlas_and_keeps_it(zoetrope, open_window):
    atlas = zoetrope.save_atlas("town", [speckles(seed) for seed in range(3)])
    window = open_window(atlas, "--frame", "pose1", "--scroll", "0.25,0")
    window.expect("Playing", "on")
    window.press("space")
    window.expect("Playing", "off")
    window.expect("Step", "Held")


def test_the_clips_take_the_room_that_there_is(zoetrope, open_window):
    sheet = zoetrope.save("art.png", sheet_of([speckles(seed, 6, 4) for seed in range(24)], 2))
    window = open_window(sheet, "--grid", "2x12")
    assert window.control("Clips/row11")["box"][3] < window.control("Layers")["box"][1]


def test_each_layer_is_offered_a_shader_folder_of_its_own(zoetrope, open_window):
    window = open_document(zoetrope, open_window, (RED, {}), (BLUE, {"name": "sea/sky"}))
    window.click("Layers/sea/sky")
    window.expect("Layers/sea/sky", "selected")
    window.press("ctrl+shift+e")
    window.expect("Export shader/Folder", str(zoetrope.folder / "scene-sea-sky-godot"))


def test_a_narrow_window_keeps_its_whole_toolbar(open_window):
    window = open_window()
    window.xdotool("windowsize", "--sync", window.id, 960, 600)
    assert eventually(lambda: window.control("Inspector")["box"][2] == 960)
    window.click("Code tab")
    assert eventually(lambda: window.control("Preview beside this tab")["visible"])
    assert window.control("Preview beside this tab")["box"][2] <= window.control("Inspector")["box"][0]
