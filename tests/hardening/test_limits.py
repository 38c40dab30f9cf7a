"""Each stated limit, just past it: refused by name, within a cap on memory and time."""

import resource
import struct
import zlib

import numpy as np
import pytest
from harness import flat

SURFACE = "void surface(Fragment f, inout Surface s) { s.color = vec4(1.0); }\n"
MIB = 1 << 20


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (768 * MIB, 768 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


@pytest.fixture
def capped(zoetrope):
    """Runs a command under the caps, and gives what it said on standard error."""
    zoetrope.save("a.png", flat((255, 0, 0), 4, 4))

    def run(status, *words):
        done = zoetrope.attempt(*words, preexec_fn=cap)
        assert done.returncode == status, done.stderr
        assert "memory" not in done.stderr.replace(str(zoetrope.folder), "")
        assert status == 0 or not list(zoetrope.folder.glob("out*"))
        return done.stderr

    return run


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(width, height):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(5)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def gif(side, frames):
    dot = b"," + struct.pack("<HHHHB", 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\x00"
    return b"GIF89a" + struct.pack("<HHBBB", side, side, 0x80, 0, 0) + bytes(6) + dot * frames + b";"


def aseprite(side, frames):
    body = struct.pack("<IHHHxxI", 16, 0xF1FA, 0, 100, 0) * frames
    return struct.pack("<IHHHHH", 128 + len(body), 0xA5E0, frames, side, side, 32).ljust(128, b"\0") + body


def webp(side):
    body = b"WEBPVP8X" + struct.pack("<II", 10, 2) + (side - 1).to_bytes(3, "little") * 2
    body += b"ANIM" + struct.pack("<I", 6) + bytes(6)
    return b"RIFF" + struct.pack("<I", len(body)) + body


def jpeg(side):
    frame = b"\xff\xc0" + struct.pack(">HBHHBBBB", 11, 8, side, side, 1, 1, 0x11, 0)
    return b"\xff\xd8" + frame + b"\xff\xd9"


def bmp(side):
    return b"BM" + struct.pack("<IIIIiiHH", 58, 0, 54, 40, side, side, 1, 24) + bytes(28)


HUGE = {
    "wide.png": (png(262_145, 1), "262145x1"),
    "square.png": (png(32_768, 16_385), "32768x16385"),
    "huge.gif": (gif(23_171, 1), "23171x23171"),
    "long.gif": (gif(1024, 513), "536 million"),
    "many.gif": (gif(1, 262_145), "262144"),
    "huge.aseprite": (aseprite(23_171, 1), "23171x23171"),
    "long.aseprite": (aseprite(1024, 513), "536 million"),
    "huge.webp": (webp(23_171), "23171x23171"),
    "huge.jpg": (jpeg(23_171), "23171x23171"),
    "huge.bmp": (bmp(23_171), "23171x23171"),
    # Within the limits, but the file is far too short to hold that much.
    "hollow.png": (png(23_170, 23_170), ""),
    "hollow.jpg": (jpeg(23_170), ""),
    "hollow.bmp": (bmp(23_170), ""),
}


@pytest.mark.parametrize("name", HUGE)
def test_a_small_image_that_declares_a_huge_size(zoetrope, capped, name):
    content, told = HUGE[name]
    (zoetrope.folder / name).write_bytes(content)
    said = capped(1, "info", name)
    assert name in said and told in said


@pytest.mark.parametrize(
    ("name", "size", "limit"),
    [("b.png", 2048 * MIB, "2048"), ("b.json", 128 * MIB, "128"), ("b.zoetrope", 128 * MIB, "128")],
)
def test_a_file_one_byte_too_long(zoetrope, capped, name, size, limit):
    with open(zoetrope.folder / name, "wb") as file:
        file.truncate(size + 1)
    assert limit in capped(1, "info", name)


def atlas(frames, **meta):
    return {"frames": frames, "meta": {"image": "a.png"} | meta}


DOT = {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}
ATLASES = {
    "frame size": (atlas([DOT | {"sourceSize": {"w": 262_145, "h": 1}}]), "262144"),
    "duration": (atlas([DOT | {"duration": 3_600_001}]), "duration"),
    "tags": (
        atlas([DOT] * 4096, frameTags=[{"name": f"t{i}", "from": 0, "to": 4095} for i in range(1025)]),
        "4194304",
    ),
    "nesting": ('{"frames": ' + "[" * 64 + "]" * 64 + "}", "64"),
}


@pytest.mark.parametrize("name", ATLASES)
def test_an_atlas_past_a_limit(zoetrope, capped, name):
    content, told = ATLASES[name]
    said = capped(1, "info", zoetrope.write("b.json", content).name)
    assert "b.json" in said and told in said.replace(str(zoetrope.folder), "")


def document(layers=1, instances=1, sheet=None, **layer):
    sheet = {"files": ["a.png"], "grid": {"count": [1, 1]}} | (sheet or {})
    return {
        "zoetrope": 1,
        "layers": [{"id": i, "instance": 0, "sheet": sheet} | layer for i in range(layers)],
        "instances": [{"id": i} for i in range(instances)],
    }


ENDLESS = {"clips": [{"name": "long", "frames": [0, 0], "repeats": 262_144}]}
ONCE = {"clip": "long", "play": "once"}
DOCUMENTS = {
    "layers": (document(layers=1001), "1000 layers"),
    "instances": (document(instances=10_001), "10000 instances"),
    "points": (document(shape={"path": [{"at": [i, 0]} for i in range(10_001)]}), "10000 points"),
    "scatter": (document(shape={"scatter": 1_000_001}), "scatter"),
    "place": (document(place={"offset": [1_000_001, 0]}), "offset"),
    "fps": (document(playback={"fps": 10_001}), "fps"),
    "canvas": (document() | {"canvas": {"size": [16_385, 1]}}, "16384"),
    "scaled canvas": (document() | {"canvas": {"scale": 4096.25}}, "16384"),
    "members": (
        document(
            shape={
                "kind": "crowd",
                "path": [{"at": [0, 0]}, {"at": [1_000_000, 0]}],
                "crowd": {"height": 0.25, "gap": 0},
            }
        ),
        "4000000",
    ),
    "frames of layers": (document(1000, sheet=ENDLESS, playback=ONCE), "4194304"),
    "frames of a crowd": (
        document(sheet=ENDLESS, playback=ONCE, shape={"kind": "crowd", "crowd_clips": ["long"] * 1000}),
        "4194304",
    ),
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_past_a_limit(zoetrope, capped, name):
    content, told = DOCUMENTS[name]
    assert told in capped(1, "render", zoetrope.write("b.zoetrope", content).name, "-o", "out.png")


def test_a_document_at_the_limits_draws(zoetrope, capped):
    capped(0, "render", zoetrope.write("b.zoetrope", document(1000, 10_000)), "-o", "out.png")


def test_many_clips_take_time_in_proportion(zoetrope, capped):
    clips = [{"name": f"c{i:06}", "replaces": f"d{i:06}", "frames": [0]} for i in range(100_000)]
    capped(0, "render", zoetrope.write("b.zoetrope", document(sheet={"clips": clips})), "-o", "out.png")


def doubling(line):
    return {"m.glsl": "".join(line.format(i + 1, i) + "\n" for i in range(40)) + SURFACE}


SUBGRAPH_IN_ITSELF = {
    "zoetrope_graph": 1,
    "nodes": [
        {"id": 1, "type": "output", "links": {"color": "2.out"}},
        {"id": 2, "type": "subgraph", "subgraph": "again"},
    ],
    "subgraphs": {
        "again": [
            {"id": 3, "type": "subgraph", "subgraph": "again"},
            {"id": 4, "type": "result", "label": "out", "links": {"value": "3.out"}},
        ]
    },
}
TEMPLATES = {
    "itself": ({"m.glsl": '#include "m.glsl"\n'}, "includes itself"),
    "a ring": (
        {"m.glsl": '#include "sub/n.glsl"\n', "sub/n.glsl": '#include "../m.glsl"\n'},
        "includes itself",
    ),
    "nesting": (
        {"m.glsl": '#include "0.glsl"\n'} | {f"{i}.glsl": f'#include "{i + 1}.glsl"\n' for i in range(64)},
        "64 deep",
    ),
    "length": ({"m.glsl": SURFACE.ljust(4 * MIB + 1)}, "4 MiB"),
    "parameters": ({"m.glsl": "".join(f"#param float p{i} 1\n" for i in range(1025)) + SURFACE}, "1024"),
    "calls": (doubling("float f{0}() {{ return f{1}() + f{1}(); }}"), "written out"),
    "macros": (doubling("#define A{0} (A{1} + A{1})"), "written out"),
    "nodes": ({"m.glsl": {"zoetrope_graph": 1, "nodes": [{"id": 1, "type": "uv"}] * 20_001}}, "20000"),
    "a subgraph in itself": ({"m.glsl": SUBGRAPH_IN_ITSELF}, "cannot hold itself"),
    "a device": ({"m.glsl": '#include "/dev/zero"\n'}, "/dev/zero"),
    "joined lines": ({"m.glsl": "#define A \\" + "\n" * (4 * MIB - 20)}, "surface"),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_past_a_limit(zoetrope, capped, name):
    files, told = TEMPLATES[name]
    for file, text in files.items():
        zoetrope.write(file, text)
    assert told in capped(1, "render", "a.png", "--material", "m.glsl", "-o", "out.png")


@pytest.mark.parametrize(
    ("status", "words", "told"),
    [
        (2, "--size 16385x1", "16384"),
        (2, "--scatter 1000001", "1000000"),
        (2, "--fps 10001", "10000"),
        (2, "--time 1000000001", "--time"),
        (2, "--rate 1001", "1000"),
        (2, "--scale 0.5 --path 500001,0", "--path"),
        (1, "--grid 513x512", "262144"),
        (1, "--grid 1x1 --rate 1000 --duration 262.145", "262144"),
        (1, "--grid 1x1 --scale 31.94", "16384"),
    ],
)
def test_an_option_past_a_limit(zoetrope, capped, status, words, told):
    zoetrope.save("b.png", np.full((513, 513, 4), 255))
    assert told in capped(status, "export", "b.png", *words.split(), "-o", "out.apng")


def test_a_webp_one_pixel_too_wide(capped):
    assert "16383" in capped(1, "export", "a.png", "--size", "16384x1", "-o", "out.webp")


def test_options_cannot_make_a_document_that_would_not_open(zoetrope, capped):
    zoetrope.write("b.zoetrope", document(place={"scale": [11, 11]}))
    assert "--scale" in capped(
        2, "export", "b.zoetrope", "--size", "4x4", "--scale", 1000, "-o", "out.zoetrope"
    )
