"""Drives the real window on a private X display, finding its controls by name.

With ZOETROPE_CONTROLS set, the window writes the box and value of each control to that file:
"Sheet/Columns" is a slider's track, "Sheet/Columns value" its number, "File/Save" a menu entry.

Each action returns once the window has handled it, and `settle` waits for what it started too, so a
test may check at once that something did not happen. `eventually` is for playback and watched files.
"""

import json
import os
import signal
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from harness import BINARY
from PIL import ImageGrab
from Xlib import XK, X, Xatom
from Xlib.display import Display
from Xlib.error import CatchError
from Xlib.protocol import event

# With bindings, the manager holds each click back, and a key or a ping could pass it.
NO_BINDINGS = '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>'


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(size="1920x1200", dpi=96):
    """Yields the name of a new display that has a window manager."""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(server, **quiet) as xvfb, tempfile.NamedTemporaryFile("w") as settings:
        print(NO_BINDINGS, file=settings, flush=True)
        name = f":{int(xvfb.stdout.readline())}"
        with closing(Display(name)) as connection:
            resources = f"Xft.dpi: {dpi}".encode()
            connection.screen().root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, resources)
            connection.sync()
        openbox = ["openbox", "--config-file", settings.name, "--startup", "echo ready"]
        with running(openbox, env=os.environ | {"DISPLAY": name}, **quiet) as manager:
            assert b"ready\n" in manager.stdout, "openbox did not start"
            yield name


def eventually(condition, seconds=20):
    """What `condition` gives once that is true, or when the time is up: a busy machine draws late."""
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return result


class Window:
    def __init__(self, process, env, server):
        self.process, self.env, self.server = process, env, server
        self.pings, self.stopped = 0, False
        eventually(lambda: self.has("Canvas picture") and not self.has("Job") or process.poll() is not None)
        assert process.poll() is None, f"the window ended with status {process.returncode}"
        self.id = self.run_xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.handle = server.create_resource_object("window", int(self.id))
        self.xdotool("windowactivate", "--sync", self.id)

    def run_xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=30, check=True
        ).stdout

    def xdotool(self, *words):
        self.run_xdotool(*words)
        if not self.stopped:
            self.ping()

    def ping(self, awaits=None):
        """Waits until the window has handled all input so far, and awaits one of these, or has quit."""
        pause = self.server.keysym_to_keycode(XK.XK_Pause)
        place = dict.fromkeys(("time", "child", "root_x", "root_y", "event_x", "event_y", "state"), 0)
        root = self.server.screen().root
        key = event.KeyPress(detail=pause, root=root, window=self.handle, same_screen=1, **place)
        self.handle.send_event(key, onerror=CatchError())
        self.server.sync()
        self.pings += 1

        def answered():
            controls = self.controls()
            is_still = awaits is None or controls["Window/Awaits"]["value"] in awaits
            return int(controls["Window/Pings"]["value"]) == self.pings and is_still

        done = eventually(lambda: answered() or self.process.poll() is not None)
        assert done, f"the window still awaits: {self.value('Window/Awaits')}"

    def settle(self, timers=False):
        """Waits until no job runs and the layout is still. Timers are those of tooltips and notices."""
        self.ping({"nothing"} if timers else {"nothing", "timer"})

    def heap_bytes(self):
        self.settle()
        self.ping()
        return int(self.value("Window/Heap"))

    @contextmanager
    def stalled(self):
        """The input of this block queues up, as it does behind a slow frame."""
        self.process.send_signal(signal.SIGSTOP)
        self.stopped = True
        try:
            yield
        finally:
            self.stopped = False
            self.process.send_signal(signal.SIGCONT)
        self.ping()

    def controls(self):
        file = Path(self.env["ZOETROPE_CONTROLS"])
        return json.loads(file.read_text(encoding="utf-8", errors="replace")) if file.exists() else {}

    def has(self, name):
        return name in self.controls()

    def control(self, name):
        found = eventually(lambda: self.controls().get(name))
        assert found, f"there is no {name!r} among {sorted(self.controls())}"
        return found

    def value(self, name):
        return self.control(name)["value"]

    def expect(self, name, value):
        """Waits until a control has this value."""
        assert eventually(lambda: self.value(name) == value), f"{name} is {self.value(name)!r}, not {value!r}"

    def title(self):
        return self.run_xdotool("getwindowname", self.id).strip()

    def point(self, name, across=0.5, down=0.5):
        """A place in a control, in the window's pixels. The inspector scrolls to show it."""
        for _ in range(60):
            control = self.control(name)
            left, top, right, bottom = control["box"]
            inspector = self.control("Inspector")["box"]
            if control["visible"] or left < inspector[0]:
                break
            self.move((inspector[0] + 3, inspector[1] + 3))
            self.xdotool("click", 5 if top > inspector[1] else 4)
        return round(left + across * (right - left)), round(top + down * (bottom - top))

    def move(self, place):
        """`place` is a control's name, or a point in the window."""
        x, y = self.point(place) if isinstance(place, str) else place
        self.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def click(self, *places, button=1, times=1):
        for place in places:
            self.move(place)
            self.xdotool("click", "--repeat", times, "--delay", 30, button)

    def drag(self, start, *places, button=1, release=True):
        self.move(start)
        self.xdotool("mousedown", button)
        for place in places:
            self.move(place)
        if release:
            self.xdotool("mouseup", button)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 4, "--", text)

    def enter(self, name, text):
        """Types into a field or a number, and presses Enter."""
        self.click(name)
        self.press("ctrl+a")
        self.type(str(text))
        self.press("Return")

    def show_page(self, name):
        """Only the controls of the inspector's current page exist."""
        self.click(f"Inspector/{name} tab")
        self.expect(f"Inspector/{name} tab", "on")

    def choose_file(self, path):
        """Answers the file browser."""
        self.enter("Browser/Name", path)

    def drop(self, *paths):
        """Drags files in, as a file manager does: by the XDND protocol."""
        with closing(Display(self.env["DISPLAY"])) as server:
            atom = server.intern_atom
            target = server.create_resource_object("window", int(self.id))
            source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
            source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
            for name, words in [("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]), ("XdndDrop", [0] * 4)]:
                data = (32, [source.id, *words])
                target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=data))
            server.flush()
            assert eventually(server.pending_events), "the window did not ask for the files"
            asked = server.next_event()
            uris = "".join(f"{path.as_uri()}\r\n" for path in paths)
            target.change_property(asked.property, asked.target, 8, uris.encode())
            echo = {name: getattr(asked, name) for name in ("time", "selection", "target", "property")}
            target.send_event(event.SelectionNotify(requestor=target, **echo))
            # The source has to be there when the window says that it has finished.
            assert eventually(server.pending_events)
        self.ping()

    def screenshot(self, name=None):
        """The whole window, or one control, as RGB."""
        corner = self.server.screen().root.translate_coords(self.handle, 0, 0)
        size = self.handle.get_geometry()
        x, y = corner.x, corner.y
        box = self.control(name)["box"] if name else (0, 0, size.width, size.height)
        left, top, right, bottom = map(round, box)
        grabbed = ImageGrab.grab((x + left, y + top, x + right, y + bottom), xdisplay=self.env["DISPLAY"])
        return np.array(grabbed.convert("RGB"))

    def picture(self):
        return self.screenshot("Canvas picture")

    def centre(self):
        """The colour in the middle of the picture."""
        picture = self.picture()
        return tuple(picture[len(picture) // 2, picture.shape[1] // 2].tolist())


@contextmanager
def window(zoetrope, screen, *words):
    """Runs the program in `zoetrope`'s folder on the display called `screen`."""
    controls = zoetrope.folder / "controls" / f"{time.monotonic_ns()}.json"
    controls.parent.mkdir(exist_ok=True)
    env = zoetrope.env | {"DISPLAY": screen, "ZOETROPE_CONTROLS": str(controls)}
    command = [str(BINARY), *map(str, words)]
    with closing(Display(screen)) as server, running(command, env=env, cwd=zoetrope.folder) as process:
        yield Window(process, env, server)
