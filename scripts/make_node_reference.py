#!/usr/bin/python3
"""Writes docs/nodes.md from what the built program says of its nodes."""

import itertools
import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]

INTRODUCTION = """# Node reference

`scripts/make_node_reference.py` writes this page from the nodes themselves. [Graphs](graphs.md) says how to
use them. `type` is a node's name in files, and the name of its function in `shaders/lib`.
"""


def port(it: dict[str, str]) -> str:
    default = f" = `{it['default']}`" if "default" in it else ""
    return f"{it['name']} ({it['type']}){default}"


def reference(nodes: list[dict[str, Any]]) -> str:
    lines = [INTRODUCTION]
    for category, members in itertools.groupby(nodes, lambda node: node["category"]):
        lines += [f"## {category}\n", "| Node | `type` | What it does | Inputs | Outputs |", "|---" * 5 + "|"]
        for node in members:
            ports = ["<br>".join(map(port, node[side])) for side in ("inputs", "outputs")]
            cells = [node["name"], f"`{node['type']}`", node["description"], *ports]
            lines.append(f"| {' | '.join(cells)} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    # Without a home, the program finds no nodes of the user's own.
    command = [str(ROOT / "build/release/zoetrope"), "nodes", "--json"]
    listed = subprocess.check_output(command, env={"HOME": ""})
    (ROOT / "docs/nodes.md").write_text(reference(json.loads(listed)))
