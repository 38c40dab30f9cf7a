"""A save or an export that is killed, or that the disk refuses, leaves earlier work as it was."""

import ctypes
import os
import signal

import pytest
from harness import sheet_of, speckles
from tracing import traced

# The command, and the files that it writes.
WRITERS = {
    "document": (["export", "-o", "work/out.zoetrope"], ["out.zoetrope"]),
    "still": (["render", "-o", "work/out.png"], ["out.png"]),
    "gif": (["export", "-o", "work/out.gif"], ["out.gif"]),
    "sheet": (["export", "-o", "work/out.png"], ["out.png", "out.json"]),
    "frames": (["export", "-o", "work/%d.png"], ["0.png", "1.png"]),
}


@pytest.fixture(params=WRITERS)
def writer(request, zoetrope):
    """A command whose files are there already."""
    words, names = WRITERS[request.param]
    zoetrope.save("a.png", sheet_of([speckles(0), speckles(1)], 2))
    for name in names:
        zoetrope.write(f"work/{name}", "earlier")
    return [*words, "a.png", "--grid", "2x1"], dict.fromkeys(names, b"earlier")


def work(zoetrope, pattern="*"):
    return {path.name: path.read_bytes() for path in (zoetrope.folder / "work").glob(pattern)}


def failing(calls, how):
    return ["-e", f"trace={calls}", "-e", f"inject={calls}:{how}"]


@pytest.mark.parametrize("calls", ["pwrite64", "?rename,renameat,renameat2"])
def test_killed_while_writing(zoetrope, writer, calls):
    words, earlier = writer
    done, _ = traced(zoetrope, failing(calls, "error=EIO:signal=KILL"), *words)
    assert done.returncode == -signal.SIGKILL
    assert work(zoetrope, "[!.]*") == earlier
    zoetrope.run(*words)
    assert b"earlier" not in work(zoetrope).values()


@pytest.mark.parametrize("call", ["pwrite64", "fsync"])
def test_a_disk_that_fills_on_the_last_file(zoetrope, writer, call):
    words, earlier = writer
    done, _ = traced(zoetrope, failing(call, f"error=ENOSPC:when={len(earlier)}+"), *words)
    assert done.returncode == 1
    assert "work/" in done.stderr and "No space left" in done.stderr
    assert work(zoetrope) == earlier


def obey_permissions():
    """Root may write anywhere, until it gives up that capability."""
    capbset_drop, dac_override = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(capbset_drop, dac_override, 0, 0, 0) == 0


@pytest.mark.parametrize("locked", ["work", "work/*"])
def test_a_read_only_folder_or_file(zoetrope, writer, locked):
    words, earlier = writer
    max(zoetrope.folder.glob(locked)).chmod(0o555)
    done = zoetrope.attempt(*words, preexec_fn=obey_permissions)
    (zoetrope.folder / "work").chmod(0o755)
    assert done.returncode == 1
    assert "work/" in done.stderr and "Permission denied" in done.stderr
    assert work(zoetrope) == earlier
