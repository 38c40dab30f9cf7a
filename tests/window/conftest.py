import subprocess
from contextlib import ExitStack

import desktop
import pytest


@pytest.fixture(scope="session")
def screen():
    with desktop.display() as name:
        yield name


@pytest.fixture
def open_window(zoetrope, screen):
    """open_window(*words) starts the program, which ends with the test."""
    with ExitStack() as stack:
        yield lambda *words: stack.enter_context(desktop.window(zoetrope, screen, *words))
    # A test that fails in a drag must not take the next ones with it.
    subprocess.run(["xdotool", "mouseup", "1"], env={"DISPLAY": screen}, check=True)
