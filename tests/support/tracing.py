"""Runs the program under strace, to see its system calls or to make one of them fail."""

import re
import subprocess

from harness import BINARY

CHANGES = "creat,mkdir,mkdirat,rename,renameat,renameat2,unlink,unlinkat,link,linkat,symlink,truncate,chmod"


def traced(zoetrope, options, *words):
    """The finished process, and the calls that strace's options chose."""
    log = zoetrope.folder.with_name(zoetrope.folder.name + ".strace")
    command = ["strace", "-f", "-qq", "-o", log, *options, BINARY, *words]
    # The driver's cache of compiled shaders is its own business.
    env = zoetrope.env | {"MESA_SHADER_CACHE_DISABLE": "true"}
    done = subprocess.run(
        [*map(str, command)], cwd=zoetrope.folder, env=env, capture_output=True, text=True, timeout=120
    )
    return done, log.read_text(errors="replace").splitlines()


def effects_of(zoetrope, *words):
    """The programs that a run starts, and the paths that it changes."""
    calls = ",".join("?" + name for name in f"execve,execveat,open,openat,{CHANGES}".split(","))
    done, lines = traced(zoetrope, ["--seccomp-bpf", "-e", f"trace={calls}"], *words)
    assert done.returncode == 0, done.stderr
    started, changed = [], set()
    for line in lines:
        call = re.match(r"\d+ +(\w+)\(", line)
        paths = re.findall(r'"(.*?)"', line)
        if call and call[1].startswith("exec"):
            started.append(paths[0])
        elif call and (call[1] in CHANGES.split(",") or re.search("O_WRONLY|O_RDWR|O_CREAT", line)):
            # A GPU is a device that its driver opens for writing.
            changed |= {zoetrope.folder / path for path in paths if not path.startswith("/dev/")}
    return started[1:], changed
