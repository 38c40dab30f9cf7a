"""A save or an export that is killed, or that the disk refuses, leaves earlier work as it was."""

import ctypes
import os
import re
import signal

import pytest
from desktop import eventually, running
from harness import BINARY, sheet_of, speckles
from tracing import traced

# The command, and the files that it writes.
WRITERS = {
    "document": (["export", "-o", "work/out.zoetrope"], ["out.zoetrope"]),
    "still": (["render", "-o", "work/out.png"], ["out.png"]),
    "gif": (["export", "-o", "work/out.gif"], ["out.gif"]),
    "sheet": (["export", "-o", "work/out.png", "--force"], ["out.png", "out.json"]),
    "frames": (["export", "-o", "work/%d.png", "--force"], ["0.png", "1.png"]),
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
    assert sorted(work(zoetrope)) == sorted(earlier), "the litter is still there"


def test_a_new_document_is_flushed_before_it_is_renamed_and_its_folder_after(zoetrope):
    zoetrope.save("a.png", speckles(0))
    _, trace = traced(
        zoetrope, ["-e", "trace=fsync,?rename,renameat,renameat2"], "export", "a.png", "-o", "a.zoetrope"
    )
    assert re.findall("fsync|rename", str(trace)) == ["fsync", "rename", "fsync"]


def test_an_export_leaves_the_unfinished_files_of_a_running_one(zoetrope):
    words = ["export", zoetrope.save("a.png", speckles(0, 256, 256)), "--scroll", "1,0"]
    slow = [BINARY, *words, "--duration", "9999", "--rate", "20", "-o", "work/slow.apng"]
    with running(slow, cwd=zoetrope.folder, env=zoetrope.env):
        unfinished = eventually(lambda: list(zoetrope.folder.glob("work/.*")))
        zoetrope.run(*words, "--rate", 2, "-o", "work/quick.gif")
        assert unfinished[0].exists()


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
