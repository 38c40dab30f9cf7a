"""Finding one's way in the inspector, and the rows that do more than set a value."""

import numpy as np
import pytest
from desktop import eventually
from harness import flat, sheet_of
from window_sheets import colored_sheet


def in_view(window, name):
    return eventually(lambda: window.control(name)["visible"])


def resize(window, width, height):
    window.xdotool("windowsize", "--sync", window.id, width, height)
    assert eventually(lambda: window.control("Inspector")["box"][2] == width)
    window.settle()


def test_a_page_has_its_own_sections_and_no_others(open_window):
    pages = {
        "Animation": {"Sheet", "Playback", "Scroll", "Picture"},
        "Material": {"Material", "Between frames", "Render state"},
        "Shape": {"Shape"},
        "Layout": {"Place", "Canvas"},
    }
    window = open_window()
    window.expect("Inspector/Animation tab", "on")
    for page, sections in pages.items():
        window.show_page(page)
        assert set().union(*pages.values()) & window.controls().keys() == sections
        assert all(window.value(name) == "open" and in_view(window, name) for name in sections)


def test_the_shape_page_follows_the_kind(open_window):
    window = open_window()
    window.show_page("Shape")
    window.click("Shape/##Kind/Crowd")
    assert in_view(window, "Crowd/Members") and in_view(window, "Crowd/Colour")
    window.click("Shape/##Kind/Scatter", "Shape/Height reset")
    window.expect("Shape/Height", "48")


def test_each_page_keeps_its_scroll_position(open_window):
    window = open_window()
    resize(window, 1000, 480)
    top = window.control("Sheet")["box"][1]
    scrolled = window.point("Picture/Filter")
    assert window.control("Sheet")["box"][1] < top
    window.show_page("Material")
    assert window.control("Material")["box"][1] == top
    window.show_page("Animation")
    assert in_view(window, "Picture/Filter") and window.point("Picture/Filter") == scrolled


def test_a_fold_that_is_opened_at_the_foot_scrolls_into_view(open_window):
    window = open_window()
    resize(window, 1000, 480)
    window.click("Scroll/Tiling and offset")
    assert in_view(window, "Scroll/Offset")


@pytest.mark.parametrize("enlargements", [0, 4])
def test_every_page_tab_fits_at_1280_by_720(open_window, enlargements):
    window = open_window()
    window.press("ctrl+3", *["ctrl+equal"] * enlargements)
    assert eventually(lambda: np.diff(window.control("Graph tab")["box"][1::2]) == 34 + 8.5 * enlargements)
    for page in ("Animation", "Material", "Shape", "Layout", "Graph"):
        window.show_page(page)
        assert window.control("Inspector/Graph tab")["box"][2] <= 1280


def test_every_centre_tab_fits_at_1280_by_720_and_200_percent(open_window):
    window = open_window()
    window.press(*["ctrl+equal"] * 4)
    assert eventually(lambda: np.diff(window.control("Code tab")["box"][1::2]) == 68)
    assert window.control("Code tab")["box"][2] <= window.control("Right splitter")["box"][0]


def test_the_factor_slows_the_speed_that_was_set(zoetrope, open_window):
    window = open_window(colored_sheet(zoetrope), "--grid", "3x2")
    window.enter("Playback/Factor value", 0.2)
    window.enter("Playback/Speed value", 30)
    window.expect("Playback/Speed", "30")
    window.press("ctrl+e")
    window.expect("Export animation/Duration", "1")  # Six frames, six a second.


def test_a_motion_map_is_fitted_when_it_is_chosen(zoetrope, open_window):
    y, x = np.mgrid[:64, :64]
    frames = [flat((255, 128, 0), 64, 64) for _ in range(3)]
    for index, frame in enumerate(frames):
        frame[..., 3] = 255 * np.exp(-((x - 32) ** 2 + (y - 28 - 4 * index) ** 2) / 64)
    zoetrope.save("ball_mv.png", flat((128, 0, 0), 192, 64))
    window = open_window(zoetrope.save("ball.png", sheet_of(frames, 3)), "--grid", "3x1")
    window.click("Use motion")
    window.expect("Between frames/Flip green", "on")
    assert float(window.value("Between frames/Strength")) == pytest.approx(4 / 64, rel=0.03)
    window.press("ctrl+z")
    window.expect("Between frames/Strength", "0.25")
    window.click("Between frames/Line the frames up")
    window.expect("Between frames/Flip green", "on")


def test_the_offer_of_a_map_and_a_message_do_not_cover_each_other(zoetrope, open_window):
    zoetrope.save("art_n.png", flat((128, 128, 255)))
    window = open_window(zoetrope.save("art.png", flat((255, 0, 0))))
    window.drop(zoetrope.write("broken.png", ""))
    assert window.control("Error")["box"][3] <= window.control("Offer")["box"][1]
    window.click("Not now")
    assert eventually(lambda: not window.has("Offer"))


def test_a_tooltip_gives_way_to_a_click(open_window):
    window = open_window("--fps", 0)
    covered = window.screenshot("Playback/Range")
    window.move("Playback/Mode/Loop")
    assert eventually(lambda: (window.screenshot("Playback/Range") != covered).any())
    window.click("Playback/Mode/Loop")
    window.settle(timers=True)
    assert (window.screenshot("Playback/Range") == covered).all()


def test_statistics_time_a_paused_picture(open_window):
    window = open_window("--fps", 0)
    window.press("F3")
    assert eventually(lambda: window.value("Time per frame") != "0.00 ms")


def test_names_in_other_scripts_show_their_own_letters(zoetrope, open_window):
    names = ["?", "火", "水", "불", "ひ", "ё", "ệ"]
    dot = {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}
    zoetrope.save("art.png", flat((255, 0, 0)))
    atlas = {"frames": dict.fromkeys(names, dot), "meta": {"image": "art.png"}}
    window = open_window(zoetrope.write("art.json", atlas))
    assert eventually(lambda: len({window.screenshot(f"Frames/{n}").tobytes() for n in names}) == len(names))


def test_a_tab_starts_on_the_page_for_its_work_and_remembers_another(open_window):
    window = open_window()
    window.show_page("Layout")
    pages = {"Sheet": "Animation", "Code": "Material", "Graph": "Graph", "Preview": "Layout"}
    for tab, page in pages.items():
        window.click(f"{tab} tab")
        window.expect(f"Inspector/{page} tab", "on")
        assert window.has("Inspector/Graph tab") == (tab == "Graph")
    window.click("Graph tab")
    window.show_page("Material")
    window.click("Preview tab", "Graph tab")
    window.expect("Inspector/Material tab", "on")


def test_a_row_of_the_property_table_has_a_control_with_undo_and_a_reset(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", flat((200, 100, 50))), "--background", "#000000")
    window.enter("Picture/Opacity value", "0.4")
    assert eventually(lambda: np.allclose(window.centre(), (80, 40, 20), atol=2))
    window.click("Picture/Opacity reset")
    window.expect("Picture/Opacity", "1")
    window.press("ctrl+z")
    window.expect("Picture/Opacity", "0.4")
