"""Times whole processes from outside, on a display of their own."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[object]


@dataclass(frozen=True)
class Run:
    ms: float
    peak_bytes: int


def start(command: Command) -> "subprocess.Popen[bytes]":
    words = [str(word) for word in command]
    quiet = subprocess.DEVNULL
    return subprocess.Popen(words, stdin=quiet, stdout=quiet, stderr=quiet)


def run_once(command: Command) -> Run:
    began = time.perf_counter()
    _, status, usage = os.wait4(start(command).pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return Run(1000 * (time.perf_counter() - began), usage.ru_maxrss * 1024)


def race(commands: Sequence[Command], rounds: int) -> list[Run]:
    """The median run of each. They take turns, so that a busy moment costs all of them alike."""
    for command in commands:
        run_once(command)  # Fills the file cache and the driver's shader cache.
    runs = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [
        Run(statistics.median(run.ms for run in own), max(run.peak_bytes for run in own))
        for own in zip(*runs, strict=True)
    ]


def core_shares(command: Command, seconds: float) -> tuple[float, float]:
    """The share of one core that a window takes once it has settled, and again after Space."""

    def share(pid: int) -> float:
        def used() -> int:
            return sum(
                int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")
            )

        time.sleep(1.5)
        before = used()
        time.sleep(seconds)
        return (used() - before) / 1e9 / seconds

    with start(command) as process:
        try:
            playing = share(process.pid)
            subprocess.run(["xdotool", "key", "space"], check=True)
            return playing, share(process.pid)
        finally:
            process.kill()


@contextmanager
def own_display() -> Iterator[None]:
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
            try:
                time.sleep(0.5)
                yield
            finally:
                manager.terminate()
                server.terminate()
