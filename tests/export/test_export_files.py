"""What an export does to the disk, when it succeeds and when it does not."""

import os
import pty
import resource
import signal
import subprocess

import numpy as np
import pytest
from exporting import atlas, command, decode, export, number_of, numbered, read_animation, strip

NAMES = ["out.gif", "out.apng", "out.webp", "out.mp4", "out.webm", "out%02d.png", "out.png"]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_every_format_takes_any_name(tmp_path):
    folder = tmp_path / "séquence 火"
    folder.mkdir()
    source = atlas(folder, [100, 200], name="идёт 01")
    for name in NAMES:
        export(source.name, "--output", f"new: $(é)/-идёт {name}", cwd=folder)
    written = sorted(path.name.removeprefix("-идёт out") for path in (folder / "new: $(é)").iterdir())
    assert written == [".apng", ".gif", ".json", ".mp4", ".png", ".webm", ".webp", "00.png", "01.png"]

    export(folder / "new: $(é)/-идёт out.json", "-o", tmp_path / "again.gif")
    frames, durations = read_animation(tmp_path / "again.gif")
    assert ([number_of(frame) for frame in frames], durations) == ([0, 1], [100, 200])


@pytest.mark.parametrize("name", ["a1.png", "a%d.png", "a1.PNG", "link.png", "sub/../a1.png"])
def test_a_source_is_never_overwritten(tmp_path, name):
    source = atlas(tmp_path, [100, 100], name="a1")  # a1.PNG would bring a1.json.
    (tmp_path / "link.png").symlink_to("a1.png")
    (tmp_path / "sub").mkdir()
    before = contents(tmp_path)
    assert "made from" in export(source, "-o", tmp_path / name, status=1)
    assert contents(tmp_path) == before


def test_a_source_is_not_reached_through_a_folder_that_the_export_would_make(tmp_path):
    sheet = strip(tmp_path, numbered(2))
    before = contents(tmp_path)
    export(*sheet, "-o", tmp_path / "new/../sheet.png", status=1)
    assert contents(tmp_path) == before


def test_without_ffmpeg_video_fails_clearly_and_the_rest_works(tmp_path):
    sheet, bare = strip(tmp_path, numbered(2)), {**os.environ, "PATH": str(tmp_path)}
    before = contents(tmp_path)
    assert "ffmpeg is not installed" in export(*sheet, "-o", tmp_path / "a/b/out.mp4", status=1, env=bare)
    assert contents(tmp_path) == before
    export(*sheet, "-o", tmp_path / "out.gif", env=bare)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo Unknown encoder >&2; exit 1", "Unknown encoder"),
        ("echo Chatty >&2; printf %200000s x >&2; exit 1", "Chatty"),  # More than a pipe holds.
        ("exit 3", "exit status 3"),
        ("exit 0", "stopped early"),
        ("echo Unrelated >&2; kill -KILL $$", "signal: Killed"),
    ],
)
def test_when_ffmpeg_dies_its_reason_is_shown(tmp_path, script, reason):
    sheet = strip(tmp_path, numbered(2))
    (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    (tmp_path / "out.mp4").write_text("earlier")
    before, broken = contents(tmp_path), {**os.environ, "PATH": str(tmp_path)}
    assert reason in export(*sheet, "--scale", 200, "-o", tmp_path / "out.mp4", status=1, env=broken)
    assert contents(tmp_path) == before


def test_video_is_written_under_a_launcher_that_ignores_its_children(tmp_path):
    export(
        *strip(tmp_path, numbered(2)),
        *("-o", tmp_path / "out.mp4"),
        preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
    )
    assert len(decode(tmp_path / "out.mp4")) == 2


@pytest.mark.parametrize("name", NAMES)
def test_a_write_that_fails_changes_nothing(tmp_path, name):
    sheet = strip(tmp_path, np.random.RandomState(1).randint(256, size=(3, 128, 128, 4)).astype(np.uint8))
    (tmp_path / name.replace("%02d", "00")).write_text("earlier")
    before = contents(tmp_path)
    said = export(
        *sheet,
        *("-o", tmp_path / name, "--force"),
        status=1,
        env={**os.environ, "MESA_SHADER_CACHE_DISABLE": "true"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
    )
    assert "out" in said
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["out.gif", "out.mp4", "new/%d.png"])
def test_ctrl_c_stops_the_progress_bar_and_leaves_nothing(tmp_path, name):
    sheet = strip(tmp_path, numbered(2))
    before = contents(tmp_path)
    screen, terminal = pty.openpty()
    arguments = command(*sheet, "--scale", 64, "--duration", 100, "-o", tmp_path / name)
    with subprocess.Popen(
        arguments, stderr=terminal, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        os.close(terminal)
        shown = b""
        while b" 1%" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
    os.close(screen)
    assert process.returncode == -signal.SIGINT
    assert contents(tmp_path) == before


@pytest.mark.parametrize("kind", ["gif", "apng", "webp"])
def test_memory_does_not_grow_with_the_length(tmp_path, kind):
    def peak_megabytes(seconds):
        options = ("--scale", 64, "--fps", 50, "--filter", "nearest", "--duration", seconds)
        arguments = command(*strip(tmp_path, numbered(2)), *options, "-o", tmp_path / f"out.{kind}")
        _, status, usage = os.wait4(os.posix_spawn(arguments[0], arguments, os.environ), 0)
        assert status == 0
        return usage.ru_maxrss / 1024

    # The 350 further frames would take 87 MB.
    short = peak_megabytes(3)
    assert peak_megabytes(10) < short + 15
