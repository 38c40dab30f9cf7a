"""Runs exported shaders in LÖVE, Chromium and Godot, each started once for a whole list of shots."""

import base64
import contextlib
import functools
import http.server
import io
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
import zipfile
from dataclasses import asdict, dataclass

from harness import ROOT, load

DRIVERS = ROOT / "tests/engines/drivers"
BACKGROUND = "#336699"  # As the drivers clear to.


@dataclass
class Shot:
    """One picture to take of the export in `folder`."""

    folder: str
    time: float
    width: int
    height: int
    opacity: float = 1  # Set as the engine's users would, or with the page's slider.


@contextlib.contextmanager
def running(command, **options):
    """A program that ends with the block, along with its children."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def love_environment(home):
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], **quiet) as server:
        display = ":" + server.stdout.readline().strip()
        yield os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null", "XDG_DATA_HOME": str(home)}


def run_love(folder, env):
    (folder / "conf.lua").write_text("function love.conf(t) t.modules.audio = false end")
    done = subprocess.run(["love", folder], env=env, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stderr


def shoot_love(root, shots):
    rows = [
        f'{{module = "{shot.folder}.{next((root / shot.folder).glob("*_effect.lua")).stem}", '
        f"opacity = {shot.opacity}, "
        f'time = {shot.time}, width = {shot.width}, height = {shot.height}, output = "{root}/{index}.png"}},'
        for index, shot in enumerate(shots)
    ]
    (root / "shots.lua").write_text("\n".join(["return {", *rows, "}"]))
    shutil.copy(DRIVERS / "main.lua", root)
    with love_environment(root) as env:
        run_love(root, env)
    return [load(root / f"{index}.png") for index in range(len(shots))]


def browse(root, page):
    """Serves `root` on loopback, opens one of the drivers' pages, and gives the report that it posts."""
    reports = queue.Queue()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_POST(self):
            reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_):
            pass

    shutil.copy(DRIVERS / page, root)
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=root)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [
            *("chromium", "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
            *("--disable-background-networking", "--disable-component-update", "--no-first-run"),
            *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"--user-data-dir={root / 'profile'}",
            f"http://127.0.0.1:{server.server_port}/{page}",
        ]
        try:
            with running(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
                report = reports.get(timeout=400)
        finally:
            server.shutdown()
    assert not report["log"], "\n".join(report["log"])
    report["pictures"] = [load(io.BytesIO(base64.b64decode(text))) for text in report["pictures"]]
    return report


def shoot_web(root, shots):
    (root / "shots.json").write_text(json.dumps([asdict(shot) for shot in shots]))
    return browse(root, "pages.html")


def shoot_godot(root, shots, build):
    """The first export is also the project, so its own project.godot and demonstration run."""
    with zipfile.ZipFile(root / "project.zip", "w") as pack:
        for file in root.glob("*/*"):
            if file.suffix in (".import", ".godot"):
                continue
            pack.write(file, file.relative_to(root))
            if file.parent.name == shots[0].folder:
                pack.write(file, file.name)
        project = (root / shots[0].folder / "project.godot").read_text(encoding="utf-8")
        pack.writestr("project.godot", project + '\n[autoload]\nShots="*res://shots.gd"\n')
        pack.write(DRIVERS / "shots.gd", "shots.gd")
        scenes = [
            next((root / shot.folder).glob("*.gd")).relative_to(root).with_suffix(".tscn") for shot in shots
        ]
        listed = [
            asdict(shot) | {"scene": f"res://{scene}"} for shot, scene in zip(shots, scenes, strict=True)
        ]
        pack.writestr("shots.json", json.dumps(listed))
    (root / "godot").symlink_to(build)
    return browse(root, "godot.html")["pictures"]


def check_with_glslang(*words):
    done = subprocess.run(["glslangValidator", *words], capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "entry point" not in done.stdout.lower(), done.stdout


def built_in_materials():
    """Each template's name, and each example graph's path."""
    templates = sorted(file.stem for file in (ROOT / "shaders/materials").glob("*.glsl"))
    graphs = sorted((ROOT / "assets/graphs").glob("*.json"))
    return {name: name for name in templates} | {f"graph_{file.stem}": file for file in graphs}


def whole_library():
    """A material that shows the result of each function of shaders/lib in a cell of its own, 16 by 12."""
    given = {"Fragment": "f", "Frame": "f.frame", "Surface": "s", "sampler2D": "u_sheet", "bool": "u_on"}
    shown = {
        "float": "vec4({})",
        "uint": "vec4(float({} & 255u) / 255.0)",
        "vec2": "{}.xyxy",
        "vec3": "{}.xyzx",
    }
    shown |= {"vec4": "{}", "mat4": "({} * u_seed)", "Frame": "{}.rectPx / 64.0"}
    lines = []
    for file in sorted((ROOT / "shaders/lib").glob("*/*.glsl")):
        for result, name, parameters in re.findall(r"^(\w+) (\w+)\(([^)]*)\) \{", file.read_text(), re.M)[
            -1:
        ]:
            if result not in shown:
                continue
            declared, arguments = "", []
            for index, parameter in enumerate(filter(None, parameters.split(","))):
                kind, word = parameter.split()[-2:]
                seed = f"(u_seed * {0.83 + 0.37 * index:.2f})"
                made = (
                    f"mat4({seed}, u_seed.yzwx, u_seed.zwxy, u_seed.wxyz)"
                    if kind == "mat4"
                    else f"{kind}({seed})"
                )
                arguments.append("u_grain" if word == "image" else given.get(kind, f"a{index}"))
                declared += "" if kind in given else f"{kind} a{index} = {made}; "
            value = shown[result].format(f"{name}({', '.join(arguments)})")
            lines.append(f"    if (cell == {len(lines) % 192}) {{ {declared}sum += {value}; }}")
    return "\n".join(
        [
            "#param vec4 seed 0.313,0.571,0.737,0.893\n#param bool on true\n#param texture grain #808080",
            "void surface(Fragment f, inout Surface s) {",
            "    int cell = int(f.uv.x * 16.0) + 16 * int(f.uv.y * 12.0);\n    vec4 sum = vec4(0.0);",
            *lines,
            "    s.color = vec4(0.5 + 0.5 * sin(3.0 * sum.rgb + sum.a), 1.0);\n}",
        ]
    )
