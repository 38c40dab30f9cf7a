"""Every node's value on the GPU, against node_values.py."""

import json
import runpy

import node_values
import numpy as np
import pytest
from graphs import Graph
from harness import ROOT, assert_close, flat, sheet_of

SIDE = 256
BATCHES = 4

# Writes part `y` of its source into column `column`, as 24 bits that span -64 to 64.
PROBE = """// @source source
// @in before #000000
vec4 probe(Fragment f, vec4 before, float column) {
    vec4 value = sampleSheet(f, vec2(0.3, 0.6));
    ivec2 pixel = ivec2(f.spriteUv * 256.0);
    int bits = int((value[pixel.y & 3] + 64.0) * 131072.0 + 0.5);
    return pixel.x == int(column) ? vec4(ivec4(bits >> 16, bits >> 8, bits, 255) & 255) / 255.0 : before;
}"""


@pytest.fixture
def library(zoetrope):
    return {node["type"]: node for node in json.loads(zoetrope.run("nodes", "--json"))}


def place(graph, library, kind, inputs):
    if kind == "parameter":
        return graph.parameter(inputs, f"some_{inputs}", {"image": f"{inputs}.png"})
    inputs = {
        port: place(graph, library, *it) if isinstance(it, tuple) else it for port, it in inputs.items()
    }
    return graph.add(kind, library[kind]["outputs"][0]["name"], **inputs)


def measure(zoetrope, graph, sources):
    """Four numbers for each source."""
    picture = "#000000"
    for column, source in enumerate(sources):
        picture = graph.add("code", "result", {"code": PROBE}, source=source, before=picture, column=column)
    zoetrope.save("map.png", np.hstack([node_values.MAP_NOW, node_values.MAP_NEXT]) * 255 + 0.5)
    zoetrope.save("texture.png", node_values.TEXTURE * 255 + 0.5)
    sheet = zoetrope.save("sheet.png", np.hstack([node_values.NOW, node_values.NEXT]) * 255 + 0.5)
    material = zoetrope.write("probes.json", graph.json(color=picture))
    options = ["--grid", "2x1", "--fps", 1, "--time", node_values.TIME, "--scale", SIDE // 4]
    pixels = zoetrope.render(sheet, *options, "--filter", "nearest", "--material", material)
    return (pixels[:4, : len(sources), :3] @ [65536, 256, 1] / 131072 - 64).T


def test_every_function_node_has_a_case(library):
    structural = {"output", "parameter", "reroute", "code", "comment", "input", "result"}
    assert set(library) - structural == set(node_values.CASES)
    assert len(node_values.CASES) >= 130


@pytest.mark.parametrize("batch", range(BATCHES))
def test_nodes_give_the_values_worked_out_for_them(zoetrope, library, batch):
    graph, probes = Graph(), []
    for kind, (inputs, want) in list(node_values.CASES.items())[batch::BATCHES]:
        source = place(graph, library, kind, inputs)
        if callable(want):
            parts = [want((len(probes) + 0.5) / SIDE, (row + 0.5) / SIDE) for row in range(4)]
            want = np.diagonal(parts)
        if np.ndim(want) == 2:
            vector = [1, 2, 3, 5]
            source, want = (
                graph.add("multiplyMatrix", "transformed", rows=source, value=vector),
                want @ vector,
            )
        probes.append((kind, source, np.atleast_1d(want)))
    measured = measure(zoetrope, graph, [source for _, source, _ in probes])
    wrong = {
        kind: (got[: len(want)], want)
        for (kind, _, want), got in zip(probes, measured, strict=True)
        if not np.allclose(got[: len(want)], want, atol=0.003)
    }
    assert not wrong


def test_parallax_follows_the_angle_of_view(zoetrope):
    side_on = """vec4 sideOn(Fragment f) {
        f.view = vec3(0.6, 0.8, 0.0);
        return vec4(parallaxUv(f, f.uv, 1.0, 0.2), 0.0, 0.0);
    }"""
    graph = Graph()
    source = graph.add("code", "result", {"code": side_on})
    assert np.allclose(measure(zoetrope, graph, [source])[0, :2], [0.36, 0.52], atol=0.001)


def test_dither_fills_in_bayers_order(zoetrope):
    bayer = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
    graph = Graph()
    across = graph.add("multiply", "product", a=graph.add("frameUv", "x"), b=16)
    snapped = graph.add("divide", "quotient", a=graph.add("roundDown", "whole", value=across), b=16)
    material = zoetrope.write(
        "dither.json", graph.json(color=graph.add("orderedDither", "dots", value=snapped))
    )
    got = zoetrope.render(
        zoetrope.save("sheet.png", flat((0, 0, 0), 64, 4)), "--grid", "1x1", "--material", material
    )
    assert_close(
        got, sheet_of([np.where((bayer < n)[..., None], 255, [0, 0, 0, 255]) for n in range(16)], 16)
    )


def test_the_reference_in_docs_is_current(zoetrope):
    script = runpy.run_path(str(ROOT / "scripts/make_node_reference.py"))
    want = script["reference"](json.loads(zoetrope.run("nodes", "--json")))
    assert (ROOT / "docs/nodes.md").read_text() == want, "run scripts/make_node_reference.py"
