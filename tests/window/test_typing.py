"""When typed text takes effect, where the keys go, and what Escape and Enter close."""

from harness import flat, sheet_of, speckles
from window_sheets import colored_sheet, pause_at_start

NEW_CLIP = "Clips/New clip of the frames that are playing"


def twelve_frames(zoetrope, open_window):
    sheet = zoetrope.save("art.png", sheet_of([speckles(seed, 6, 4) for seed in range(12)], 12))
    window = open_window(sheet, "--grid", "12x1", "--fps", 10)
    pause_at_start(window)
    return window


def start_typing(window, name, text):
    window.click(name)
    window.type(text)


def test_a_number_is_applied_when_the_typing_ends(zoetrope, open_window):
    window = twelve_frames(zoetrope, open_window)
    for text, end in [
        ("21", lambda: window.press("Return")),
        ("22", lambda: window.press("Tab", "Escape")),
        ("23", lambda: window.click("Status")),
    ]:
        before = window.value("Playback/Speed")
        start_typing(window, "Playback/Speed value", text)
        assert window.value("Playback/Speed") == before
        end()
        assert window.value("Playback/Speed") == text

    for keys in (["Escape"], ["BackSpace", "BackSpace", "Return"]):
        start_typing(window, "Playback/Speed value", "45")
        window.press(*keys)
        assert window.value("Playback/Speed") == "23"
    window.press("ctrl+z")
    assert window.value("Playback/Speed") == "22"

    x, y = window.point("Playback/Speed value")
    window.drag((x, y), (x + 10, y), (x + 30, y), release=False)
    assert float(window.value("Playback/Speed")) > 22
    window.xdotool("mouseup", 1)


def test_half_of_a_clips_end_does_not_move_its_start(zoetrope, open_window):
    window = twelve_frames(zoetrope, open_window)
    window.click(NEW_CLIP)
    window.enter("Clip/From frame value", 6)
    window.enter("Clip/To frame value", 10)
    assert [window.value(f"Clip/{end} frame") for end in ("From", "To")] == ["6", "10"]

    # Tab goes on to the next number, and the click that closes the popup keeps what was typed.
    start_typing(window, "Clip/From frame value", "2\t11")
    window.click("Status")
    assert not window.has("Clip/Name")
    assert window.value("Step").endswith("/ 10")


def test_saving_takes_the_number_that_is_being_typed(zoetrope, open_window):
    zoetrope.run("export", colored_sheet(zoetrope), "--grid", "3x2", "--fps", 0, "-o", "work.zoetrope")
    window = open_window("work.zoetrope")
    start_typing(window, "Sheet/Rows value", "1")
    window.press("ctrl+s")
    window.settle()
    assert len(zoetrope.info("work.zoetrope")["frames"]) == 3


def test_a_nodes_number_is_applied_when_the_typing_ends(zoetrope, open_window):
    window = open_window(zoetrope.save("art.png", flat((200, 100, 50))))
    window.click("Graph tab", "New graph")
    window.drag("Node 1 out RGB", "Node 2 in Colour")
    alpha = "Node 2 field 0"
    for text, end, value in [
        ("0.25", lambda: window.press("Return"), "0.25"),
        ("0.5", lambda: window.press("Escape"), "0.25"),
        ("0.75", lambda: window.click("Status"), "0.75"),
        ("0.5", lambda: window.press("Tab"), "0.5"),
    ]:
        before = window.value(alpha)
        start_typing(window, alpha, text)
        assert window.value(alpha) == before
        end()
        assert window.value(alpha) == value and not window.has("Node value")


def test_keys_that_follow_a_click_at_once_are_a_name(zoetrope, open_window):
    window = twelve_frames(zoetrope, open_window)
    toggles = {name: it["value"] for name, it in window.controls().items() if it["value"] in ("on", "off")}
    for button, name in [(NEW_CLIP, "out_of_view"), ("Clips/Rename or time this clip", "our walk")]:
        with window.stalled():
            window.click(button)
            window.type(name + "\r")
        assert window.value(f"Clips/{name}") == "selected"
        window.press("Escape")
    with window.stalled():
        window.click("Layers/art", times=2)
        window.type("out\r")
    assert window.has("Layers/out")
    assert {name: window.value(name) for name in toggles if window.has(name)}.items() <= toggles.items()


def test_go_to_time_takes_a_number_and_one_enter(zoetrope, open_window):
    window = twelve_frames(zoetrope, open_window)
    for seconds, key in [("0.75", "Return"), ("0.25", "Escape")]:
        with window.stalled():
            window.press("ctrl+t")
            window.type(seconds)
        assert window.has("Go to time/Go")
        window.press(key)
        assert not window.has("Go to time/Go") and window.value("Frame") == "7"


def test_escape_and_enter_close_only_a_list_or_picker(zoetrope, open_window):
    window = twelve_frames(zoetrope, open_window)
    window.press("ctrl+e")
    window.click("Export animation/Background/Colour")
    for row, inside in [("Format", "Format/MP4 video"), ("Colour", "Picker/Red")]:
        for key in ("Escape", "Return"):
            window.click(window.point(f"Export animation/{row}", 0.1))
            assert window.has(f"Export animation/{inside}")
            window.press(key)
            assert window.has("Export animation/Export") and not window.has(f"Export animation/{inside}")

    window.click(window.point("Export animation/Colour", 0.1))
    before = window.value("Export animation/Colour")
    start_typing(window, "Export animation/Picker/Red", "128")
    assert window.value("Export animation/Colour") == before
    window.press("Return")
    assert window.value("Export animation/Colour").startswith("#80")
    window.press("Escape", "Escape")
    window.settle()
    assert not window.has("Export animation/Export") and not list(zoetrope.folder.glob("*.gif"))

    window.click(NEW_CLIP, "Clip/Direction")
    window.press("Escape")
    assert window.has("Clip/Name") and not window.has("Clip/Direction/Reverse")
