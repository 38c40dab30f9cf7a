"""Finding one's way in the inspector, and the rows that do more than set a value."""

import numpy as np
import pytest
from desktop import eventually
from harness import flat, sheet_of
from window_sheets import colored_sheet


def in_view(window, name):
    return eventually(lambda: window.control(name)["visible"])


def test_a_heading_jumps_to_its_part_and_a_crowd_brings_its_own_into_view(open_window):
    window = open_window()
    window.expect("Inspector/Animation tab", "on")
    window.click("Inspector/Shape tab")
    window.expect("Inspector/Shape tab", "on")
    window.settle()
    assert 0 <= window.control("Shape")["box"][1] - window.control("Inspector")["box"][1] < 12
    window.click("Shape/##Kind/Crowd")
    assert in_view(window, "Crowd/Members") and in_view(window, "Crowd/Colour")
    window.click("Shape/##Kind/Scatter", "Shape/Height reset")
    window.expect("Shape/Height", "48")
    window.click("Inspector/Animation tab")
    assert in_view(window, "Sheet/Columns")


def test_a_section_that_is_opened_at_the_foot_scrolls_into_view(open_window):
    window = open_window()
    window.open_section("Canvas")
    assert in_view(window, "Canvas/Background")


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


def test_the_underlined_heading_follows_a_tab_that_brings_a_part(open_window):
    window = open_window()
    window.click("Graph tab", "New graph")
    window.control("Inspector/Graph tab")
    window.click("Preview tab")
    assert eventually(lambda: not window.has("Inspector/Graph tab"))
    window.click("Inspector/Animation tab")
    assert eventually(lambda: in_view(window, "Sheet/Columns"))
    window.click("Graph tab")
    window.expect("Inspector/Graph tab", "on")
