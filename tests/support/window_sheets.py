"""A sheet of flat colours, in which the colour on the screen tells the frame."""

from desktop import eventually
from harness import flat, sheet_of

COLORS = [(230, 30, 30), (30, 200, 30), (30, 30, 230), (230, 220, 30), (220, 30, 220), (30, 220, 220)]


def colored_sheet(zoetrope, name="sheet.png", colors=COLORS):
    return zoetrope.save(name, sheet_of([flat(color) for color in colors], 3))


def expect_color(window, color):
    assert eventually(lambda: window.centre() == color), f"shows {window.centre()}, not {color}"


def pause_at_start(window):
    window.press("Home")
    window.expect("Playing", "off")
