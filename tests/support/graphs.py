"""Writes node graphs as a user's script would."""

import numpy as np


class Graph:
    def __init__(self):
        self.nodes = []

    def add(self, kind, output="value", members=None, **inputs):
        """Gives "NODE.PORT". An input written like that is a link; anything else is a value."""
        links = {port: it for port, it in inputs.items() if isinstance(it, str) and "." in it}
        values = {port: np.asarray(it).tolist() for port, it in inputs.items() if port not in links}
        number = len(self.nodes) + 1
        self.nodes.append({"id": number, "type": kind, "links": links, "values": values} | (members or {}))
        return f"{number}.{output}"

    def parameter(self, kind, name, default):
        return self.add("parameter", members={"parameter": {"name": name, "type": kind, "default": default}})

    def json(self, **outputs):
        if outputs:
            self.add("output", **outputs)
        return {"zoetrope_graph": 1, "nodes": self.nodes}


def every_conversion():
    """Each kind of number, linked to each kind of input, all of it feeding the output."""
    graph = Graph()
    sources = [
        graph.parameter(kind, f"some_{kind}", 1) for kind in ("float", "int", "bool", "vec2", "vec3", "vec4")
    ]
    sources += [graph.add("splitVector", part, value=sources[-1]) for part in ("y", "zw")]
    sources += [graph.add("constantNumber", value=-2), graph.add("frameUv", "x")]
    inputs = [
        ("hueColor", "pure", "hue"),
        ("angleOf", "angle", "direction"),
        ("crossProduct", "perpendicular", "a"),
        ("reorderParts", "reordered", "value"),
        ("desaturate", "desaturated", "color"),
        ("switchBetween", "chosen", "isOn"),
        ("negate", "negated", "value"),
        ("remapRange", "remapped", "toHigh"),
        ("sampleAtUv", "moved", "source"),
    ]
    total = 0
    for source in sources:
        for kind, output, port in inputs:
            total = graph.add("add", "sum", a=total, b=graph.add(kind, output, **{port: source}))
    return graph.json(color=total)


def random_graph(library, chance, size=30):
    """Nodes from `zoetrope nodes --json`, linked wherever types allow, all feeding the output."""
    graph = Graph()
    offered = {kind: [graph.parameter(kind, f"some_{kind}", "#8040c0")] for kind in ("map", "texture")}
    offered |= {"matrix": [graph.add("makeMatrix", "rows")], "number": [graph.add("frameUv", "uv")]}
    functions = [node for node in library if node["category"] not in ("Structure", "Parameters")]
    total, sources = 0, 0
    for node in chance.sample(functions, size):
        inputs = {}
        for port in node["inputs"]:
            # Sources that feed one another multiply the work of a pixel.
            sources += port["name"] == "source"
            if port["type"] in offered or (
                chance.random() < 0.6 and (port["name"] != "source" or sources < 2)
            ):
                inputs[port["name"]] = chance.choice(offered.get(port["type"], offered["number"]))
            elif chance.random() < 0.5:
                inputs[port["name"]] = [chance.uniform(-2, 2) for _ in range(chance.randint(1, 4))]
        output = chance.choice(node["outputs"])
        label = chance.choice(["", "", "mix", "f", "vec", "Sheet colour", "火", "2 x"])
        link = graph.add(node["type"], output["name"], {"label": label}, **inputs)
        offered.get(output["type"], offered["number"]).append(link)
        if output["type"] != "matrix":
            total = graph.add("add", "sum", a=total, b=link)
    ports = chance.sample(["alpha", "clip", "normal", "gloss", "specular", "emission", "lighting"], 3)
    return graph.json(
        color=total,
        vertexOffset=offered["number"][0],
        **{port: chance.choice(offered["number"]) for port in ports},
    )
