#include "ui/graph/commands.h"

#include <algorithm>

#include "graph/graph_file.h"
#include "ui/gui/theme.h"

namespace zoetrope {
namespace {

using Change = OpenGraph::Change;

void copy(const OpenGraph& open) {
    const Graph nodes = copyNodes(open.graph(), open.layout().withContents(open.selection));
    ImGui::SetClipboardText(graphToJson(nodes).dump().c_str());
}

void insert(App& app, OpenGraph& open, const char* label, const Graph& nodes, glm::vec2 at) {
    if (open.graph().nodes.size() + nodes.nodes.size() > kMaxGraphNodes) {
        return app.editor.messages.say(fmt::format("A graph may have {} nodes", kMaxGraphNodes));
    }
    open.change(label,
                [&](Graph& it) { open.selection = pasteNodes(it, nodes, open.within(), at); });
}

void paste(App& app, OpenGraph& open, glm::vec2 at) {
    const char* text = ImGui::GetClipboardText();
    const auto json = Json::parse(text ? text : "");
    const auto nodes = json ? graphFromJson(*json) : fail(json.error());
    if (!nodes) return app.editor.messages.say("The clipboard holds no nodes");
    insert(app, open, "Paste", *nodes, at);
}

void duplicate(App& app, OpenGraph& open) {
    const NodeIds ids = open.layout().withContents(open.selection);
    insert(app, open, "Duplicate", copyNodes(open.graph(), ids),
           open.layout().boundsOf(ids).min + 32.0f);
}

void frameSelection(OpenGraph& open) {
    Box box = open.layout().boundsOf(open.selection).grown(16);
    box.min.y -= kHeaderHeight;
    open.change("Comment", [&](Graph& graph) {
        open.selection = {addNode(graph, {.type = std::string(kCommentNode),
                                          .within = open.within(),
                                          .at = box.min,
                                          .label = "Comment",
                                          .size = box.size()})};
    });
}

void group(App& app, OpenGraph& open) {
    open.change("Make subgraph", [&](Graph& graph) {
        const Result<int> made = makeSubgraph(graph, open.layout().withContents(open.selection));
        if (app.editor.messages.check(made)) open.selection = {*made};
    });
}

void togglePreviews(OpenGraph& open) {
    const bool show = !open.graph().find(*open.selection.begin())->preview;
    const auto apply = [&](Graph& graph) {
        for (const int id : open.selection) graph.find(id)->preview = show;
    };
    open.change("Previews", apply, Change::Looks);
}

void remove(OpenGraph& open, const NodeIds& ids) {
    open.change("Delete", [&](Graph& graph) { removeNodes(graph, ids); });
}

}  // namespace

std::vector<NodeCommand> nodeCommands(App& app, OpenGraph& open, glm::vec2 pointer) {
    const bool any = !open.selection.empty();
    const auto cut = [&] {
        copy(open);
        remove(open, open.layout().withContents(open.selection));
    };
    const auto selectAll = [&] {
        for (const NodeShape& shape : open.layout().nodes) open.selection.insert(shape.id);
    };
    return {{"Cut", "Ctrl+X", any, cut},
            {"Copy", "Ctrl+C", any, [&] { copy(open); }},
            {"Paste", "Ctrl+V", true, [&, pointer] { paste(app, open, pointer); }},
            {"Duplicate", "Ctrl+D", any, [&] { duplicate(app, open); }},
            {"Select all", "Ctrl+A", true, selectAll},
            {"Frame with a comment", "C", any, [&] { frameSelection(open); }},
            {"Make a subgraph", "Ctrl+G", any, [&] { group(app, open); }},
            {"Show or hide previews", "P", any, [&] { togglePreviews(open); }},
            {"Delete", "Delete", any, [&] { remove(open, open.selection); }}};
}

}  // namespace zoetrope
