"""Graphs built with the mouse in the real window."""

import json

import numpy as np
import pytest
from desktop import eventually
from graphs import Graph
from harness import assert_close, flat, load

ART = (200, 100, 50)
INVERTED = (55, 155, 205)


@pytest.fixture
def start(zoetrope, open_window):
    def opened(*words):
        window = open_window(zoetrope.save("art.png", flat(ART)), "--grid", "1x1", *words)
        window.click("Graph tab")
        return window

    return opened


def sees(window, color):
    assert eventually(lambda: window.centre() == color), window.centre()


def add_from(window, pin, place, name):
    window.drag(pin, window.point("Graph canvas", *place))
    window.control("Add a node/Search nodes")
    window.type(name)
    window.expect("Add a node/Search nodes", name)
    window.press("Return")


def inverting(start):
    """Sheet (1), One minus (3), Output (2)."""
    window = start()
    window.click("New graph")
    add_from(window, "Node 1 out RGB", (0.4, 0.6), "one min")
    window.expect("Node 3 in Value", "linked")
    window.drag("Node 3 out Inverted", "Node 2 in Colour")
    sees(window, INVERTED)
    return window


def test_a_graph_is_built_tuned_cut_and_saved(zoetrope, start):
    window = inverting(start)
    window.expect("Node 3 preview", "drawn")
    assert tuple(window.screenshot("Node 3 preview")[20, 20]) == INVERTED

    # A loop is refused while it is still being drawn.
    window.drag("Node 3 out Inverted", "Node 1 in UV", release=False)
    assert "cannot feed itself" in window.value("Refusal")
    window.xdotool("mouseup", 1)

    # Alpha falls to nothing before the button is let go, without a new program, and undoes at once.
    window.click("Statistics")
    x, y = window.point("Node 2 field 0")
    window.drag((x, y), (x - 10, y), (x - 20, y), release=False)
    assert eventually(lambda: window.value("Node 2 field 0") != "1")
    programs = window.value("Programs compiled")
    window.move((x - 300, y))
    window.expect("Node 2 field 0", "0")
    window.settle()
    assert window.value("Programs compiled") == programs
    assert eventually(lambda: window.screenshot("Canvas picture")[-4, -4].max() < 80)
    window.xdotool("mouseup", 1)
    window.press("ctrl+z")
    window.click("Statistics")
    sees(window, INVERTED)
    assert window.value("Node 1 in UV") == ""

    x, y = window.point("Node 2 in Colour")
    window.xdotool("keydown", "ctrl")
    window.drag((x - 24, y - 40), (x - 24, y + 120))
    window.xdotool("keyup", "ctrl")
    sees(window, (255, 255, 255))
    window.press("ctrl+z")
    sees(window, INVERTED)

    window.click("Graph menu", "Save as…")
    window.choose_file(zoetrope.folder / "mine.json")
    window.expect("Graph menu", str(zoetrope.folder / "mine.json"))
    assert_close(zoetrope.render("art.png", "--grid", "1x1", "--material", "mine.json"), INVERTED)

    # Nothing has changed, so no preview is drawn again.
    window.move("Inspector")
    window.settle(timers=True)
    drawn = window.value("Previews drawn")
    window.drag(window.point("Graph canvas", 0.1, 0.1), window.point("Graph canvas", 0.12, 0.1), button=2)
    window.settle(timers=True)
    assert window.value("Previews drawn") == drawn


def test_a_selection_becomes_a_subgraph_that_is_edited_and_pasted(start):
    window = inverting(start)
    x, y = window.point("Node 3", 0, 0)
    window.drag((x - 40, y + 70), (x + 30, y + 50))
    window.press("ctrl+g")
    window.expect("Node 4", "Subgraph")
    window.click("Node 4", times=2)
    window.expect("Subgraph in view", "Subgraph")
    window.drag("Node 6 out Value", "Node 5 in Value")
    sees(window, ART)
    window.press("ctrl+z")
    sees(window, INVERTED)

    window.click("Leave the subgraph", "Node 4")
    window.press("ctrl+c")
    window.click("Graph menu", "New graph")
    sees(window, ART)
    window.move(window.point("Graph canvas", 0.4, 0.6))
    window.press("ctrl+v")
    window.drag("Node 1 out RGB", "Node 4 in RGB")
    window.drag("Node 4 out Inverted", "Node 2 in Colour")
    sees(window, INVERTED)


def test_a_link_is_rerouted_and_a_comment_carries_its_nodes(start):
    window = inverting(start)
    ends = [window.point(pin) for pin in ("Node 3 out Inverted", "Node 2 in Colour")]
    window.click(tuple((a + b) / 2 for a, b in zip(*ends, strict=True)), times=2)
    window.expect("Node 4 out Value", "linked")
    window.press("Delete")
    assert eventually(lambda: not window.has("Node 4"))
    window.expect("Node 2 in Colour", "linked")

    window.click("Node 3")
    window.press("c")
    window.expect("Node 4", "Comment")
    before, (x, y) = window.point("Node 3"), window.point("Node 4", 0.5, 0.05)
    window.drag((x, y), (x + 20, y), (x + 80, y - 40))
    assert eventually(lambda: window.point("Node 3") == (before[0] + 80, before[1] - 40))
    window.press("ctrl+z")
    assert eventually(lambda: window.point("Node 3") == before)


def test_faults_mark_their_nodes_and_an_unknown_one_is_saved_again(zoetrope, start):
    graph = Graph()
    graph.add("sparkle", members={"at": [0, 200], "twinkle": [1, 2]})
    code = graph.add("code", "result", {"at": [0, 0], "code": "float mine() { return 1.0; }"})
    graph.add("output", members={"at": [400, 0]}, color=code)
    file = zoetrope.write("graph.json", graph.json())
    window = start("--material", file)
    assert "no node 'sparkle'" in window.value("Node 1")

    window.click("Node 2", times=2)
    window.click(window.point("Graph canvas", 0.6, 0.5))
    window.press("ctrl+a")
    window.type("float mine() { return nothing; }")
    window.click("Code node/Done")
    assert eventually(lambda: "nothing" in window.value("Node 2"))

    window.click("Graph menu", "Save to its file")
    assert eventually(lambda: "nothing" in file.read_text())
    assert json.loads(file.read_text())["nodes"][0]["twinkle"] == [1, 2]


def test_a_slider_pulled_out_of_an_input_takes_its_value(start):
    window = start()
    window.click("New graph")
    add_from(window, "Node 2 in Alpha", (0.4, 0.7), "slider")
    window.expect("Node 2 in Alpha", "linked")
    window.show_page("Material")
    window.expect("Material/Amount", "1")
    sees(window, ART)


def test_a_node_added_at_the_edge_and_its_rows_come_into_view(start):
    window = start()
    window.click("New graph", "Inspector/Shape tab")
    add_from(window, "Node 1 in UV", (0.02, 0.95), "noise dist")

    def margins():
        node, canvas = (window.control(name)["box"] for name in ("Node 3", "Graph canvas"))
        return [node[0] - canvas[0], node[1] - canvas[1], canvas[2] - node[2], canvas[3] - node[3]]

    assert eventually(lambda: min(margins()) > 0), margins()
    assert eventually(lambda: window.control("Node/Name")["visible"])


def test_the_canvas_works_through_a_notice(start):
    window = inverting(start)
    window.drag("Node 3 out Inverted", "Node 1 in UV")
    assert "Not linked" in window.value("Notice")
    window.click("Notice", button=3)
    assert window.control("Add a node/Search nodes") and window.has("Notice")


def test_pins_link_and_exports_are_the_same_as_the_scale_changes(zoetrope, start):
    window = inverting(start)
    window.xdotool("windowsize", "--sync", window.id, 1800, 1100)
    exports = []
    for presses, scale in [(0, 1), (1, 1.25), (3, 2)]:
        for _ in range(presses):
            window.press("ctrl+equal")
        assert eventually(lambda s=scale: np.diff(window.control("Add node")["box"][1::2]) == 24 * s)
        assert eventually(lambda: window.control("Inspector")["box"][2] == 1800)
        assert eventually(lambda: window.control("Preview beside this tab")["visible"])
        window.press("Escape")  # With a node selected, only that is fitted.
        window.click("Fit the graph")
        window.settle()
        window.drag("Node 1 out RGB", "Node 2 in Colour")
        sees(window, ART)
        window.drag("Node 3 out Inverted", "Node 2 in Colour")
        sees(window, INVERTED)
        window.press("ctrl+e")
        exports.append(zoetrope.folder / f"{scale}.gif")
        window.enter("Export animation/File", exports[-1])
        window.expect("Export animation/File", str(exports[-1]))
        window.click("Export animation/Export")
        assert eventually(exports[-1].exists)
    assert len({file.read_bytes() for file in exports}) == 1
    assert_close(load(exports[0]), flat(INVERTED))
