"""The sliders, the timeline, the Sheet tab and the view."""

import time
from pathlib import Path

import numpy as np
import pytest
from desktop import display, eventually, window
from harness import flat, sheet_of
from window_sheets import COLORS, colored_sheet, expect_color, pause_at_start


def colors_in(shown):
    return set(map(tuple, shown.picture()[::8, ::8].reshape(-1, 3).tolist())) & set(COLORS)


def drag_slider(shown, name, to):
    shown.drag(name, shown.point(name, to))


def test_dragging_columns_and_rows_cuts_the_sheet_while_the_button_is_held(zoetrope, open_window):
    shown = open_window(colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0)
    assert colors_in(shown) == {COLORS[0]}
    shown.drag("Sheet/Columns", shown.point("Sheet/Columns", 0), release=False)
    assert eventually(lambda: colors_in(shown) == set(COLORS[:3]))
    shown.xdotool("mouseup", 1)
    drag_slider(shown, "Sheet/Rows", 0)
    assert eventually(lambda: colors_in(shown) == set(COLORS))
    shown.press("ctrl+z", "ctrl+z")
    assert eventually(lambda: colors_in(shown) == {COLORS[0]})


def test_dragging_speed_sets_a_held_sheet_playing(zoetrope, open_window):
    shown = open_window(colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0)
    expect_color(shown, COLORS[0])
    drag_slider(shown, "Playback/Speed", 0.62)
    seen = set()
    assert eventually(lambda: seen.add(shown.centre()) or seen >= set(COLORS))


@pytest.mark.parametrize(("slider", "columns"), [("Scroll/U", 2), ("Scroll/V", 1)])
def test_dragging_a_scroll_slider_moves_the_picture(zoetrope, open_window, slider, columns):
    halves = zoetrope.save("halves.png", sheet_of([flat(COLORS[0]), flat(COLORS[1])], columns))
    shown = open_window(halves, "--grid", "1x1")
    assert tuple(shown.picture()[20, 20]) == COLORS[0]
    drag_slider(shown, slider, 0.85)
    shown.expect(f"{slider} on", "on")
    assert eventually(lambda: tuple(shown.picture()[20, 20]) == COLORS[1])


def test_the_main_sliders_are_in_view_on_the_sample(open_window):
    shown = open_window()
    assert shown.screenshot().shape[:2] == (720, 1280)
    for name in ("Sheet/Columns", "Sheet/Rows", "Playback/Speed", "Scroll/U", "Scroll/V"):
        assert shown.control(name)["visible"]
        assert shown.control(name)["box"][3] <= shown.control("Inspector")["box"][3]
    shown.enter("Playback/Speed value", "7.5")
    shown.expect("Playback/Speed", "7.5")
    shown.click("Playback/Speed reset")
    shown.expect("Playback/Speed", "12")
    shown.press("ctrl+q")
    assert shown.process.wait(20) == 0


def test_the_timeline_gives_each_frame_its_durations_share(zoetrope, open_window):
    colored_sheet(zoetrope)
    frames = [
        {"filename": f"pose{i}", "frame": {"x": 16 * i, "y": 0, "w": 16, "h": 16}, "duration": duration}
        for i, duration in enumerate([100, 700, 200])
    ]
    shown = open_window(zoetrope.write("sheet.json", {"frames": frames, "meta": {"image": "sheet.png"}}))
    for across, frame in [(0.05, 0), (0.15, 1), (0.85, 2), (0.75, 1)]:
        shown.click(shown.point("Timeline", across))
        expect_color(shown, COLORS[frame])
    shown.enter("Frames/Search", "SE2")
    assert eventually(lambda: not shown.has("Frames/pose0"))
    shown.click("Frames/pose2")
    expect_color(shown, COLORS[2])


def test_a_run_dragged_in_the_sheet_tab_becomes_a_named_clip(zoetrope, open_window):
    shown = open_window(colored_sheet(zoetrope), "--grid", "3x2")
    shown.click("Sheet tab")
    shown.drag(shown.point("Sheet picture", 0.85, 0.25), shown.point("Sheet picture", 0.5, 0.75))
    assert eventually(lambda: shown.value("Step").endswith("/ 3"))
    shown.click("Clips/New clip of the frames that are playing")
    shown.enter("Clip/Name", "jump")
    shown.expect("Clips/jump", "selected")
    shown.press("Escape")
    pause_at_start(shown)
    expect_color(shown, COLORS[2])


def test_clicks_land_under_the_pointer_as_the_scale_changes(zoetrope, open_window):
    shown = open_window(colored_sheet(zoetrope), "--grid", "3x2")
    shown.xdotool("windowsize", "--sync", shown.id, 1800, 1000)
    shown.press("ctrl+2")
    for presses, scale, frame in [(0, 1, 1), (1, 1.25, 5), (3, 2, 3)]:
        for _ in range(presses):
            shown.press("ctrl+equal")
        assert eventually(lambda s=scale: np.diff(shown.control("Sheet/Rows")["box"][1::2]) == 24 * s)
        assert eventually(lambda: shown.control("Inspector")["box"][2] == 1800)
        shown.click(shown.point("Sheet picture", (frame % 3 + 0.5) / 3, (frame // 3 + 0.5) / 2))
        shown.expect("Playing", "off")
        expect_color(shown, COLORS[frame])


def test_it_follows_the_displays_scale(zoetrope):
    with display("2600x1500", dpi=192) as screen, window(zoetrope, screen, "--fps", 0) as shown:
        assert shown.screenshot().shape[:2] == (1440, 2560)
        assert np.diff(shown.control("Sheet/Rows")["box"][1::2]) == 48


def test_drawing_only_what_changed_leaves_nothing_behind(open_window):
    shown = open_window()
    pause_at_start(shown)
    shown.move("Status")
    shown.control("Checks")
    shown.settle(timers=True)
    before = shown.screenshot()
    shown.click("View")
    shown.control("View/Fit")
    shown.press("Escape", "F1")
    shown.expect("Keys and gestures/Space", "Play or pause")
    for key in ("Escape", "o", "Right", "equal", "u", "u", "f", "o", "Home"):
        earlier = shown.screenshot()
        shown.press(key)
        assert not np.array_equal(shown.screenshot(), earlier), f"{key} did nothing"
    shown.move("Status")
    shown.settle(timers=True)
    assert np.array_equal(shown.screenshot(), before)


def test_paused_it_does_not_wake(open_window):
    shown = open_window()
    pause_at_start(shown)

    # Time has to pass here, since sleep is the subject. Preferences are saved a second late.
    def stays_asleep():
        def switches():
            lines = Path(f"/proc/{shown.process.pid}/status").read_text().splitlines()
            return [line for line in lines if "ctxt_switches" in line]

        before = switches()
        time.sleep(1.2)
        return switches() == before

    assert eventually(stays_asleep)


def test_without_a_display_it_says_so(zoetrope):
    assert "display" in zoetrope.refusal(1)
    assert "gone.png" in zoetrope.refusal(1, "gone.png")
    assert "--fps" in zoetrope.refusal(2, "--fps", "fast")


def test_it_starts_at_the_time_given_and_quits_when_told(zoetrope, open_window):
    shown = open_window(
        colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0.01, "--time", 410, "--quit-after", 3
    )
    expect_color(shown, COLORS[4])
    assert shown.process.wait(20) == 0


def test_a_flat_background_is_keyed_out_with_one_click(zoetrope, open_window):
    frames = [flat(COLORS[4]) for _ in range(4)]
    for index, frame in enumerate(frames):
        frame[5:11, 4 + index // 2 : 11] = [*COLORS[1], 255]
    shown = open_window(zoetrope.save("keyed.png", sheet_of(frames, 4)))
    shown.expect("Sheet/Columns", "4")
    assert COLORS[4] in colors_in(shown)
    shown.click("Sheet/Make it transparent")
    assert eventually(lambda: colors_in(shown) == {COLORS[1]})
    shown.click("Checks")
    assert eventually(lambda: any(name.startswith("Checks/") for name in shown.controls()))
