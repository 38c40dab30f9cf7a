#include "ui/graph/open_graph.h"

#include "editor/edits/material_edits.h"
#include "graph/graph_file.h"
#include "platform/system.h"

namespace zoetrope {

std::shared_ptr<const Json> OpenGraph::storedGraph() {
    unreadable_.reset();
    const auto& templates = editor_.document().templates;
    if (const auto own = templates.find(name_); own != templates.end()) return own->second.graph;
    const Path path = templatePath(name_);
    const std::string text = path.has_parent_path() ? readTextFile(path).value_or("") : "";
    if (!isGraphText(text)) return nullptr;
    auto json = Json::parse(text);
    if (!json) unreadable_ = json.error();
    return json ? std::make_shared<const Json>(std::move(*json)) : nullptr;
}

void OpenGraph::follow() {
    const Document& document = editor_.document();
    const Layer* layer =
        editor_.layer() ? document.findLayer(editor_.layer()->settings.id) : nullptr;
    const std::string name = layer ? document.findInstance(layer->instanceId)->templateName : "";
    const std::pair seen(editor_.sceneVersion(), layer ? layer->id : 0);
    if (std::exchange(seen_, seen) == seen && name == name_) return;

    const bool isOther =
        std::exchange(name_, name) != name || documentsOpened_ != editor_.documentsOpened();
    documentsOpened_ = editor_.documentsOpened();
    const bool wasOpen = isOpen();
    const auto before = std::exchange(stored_, storedGraph());
    if (!isOther && wasOpen && stored_ && (stored_ == before || *stored_ == *before)) return;

    Result<Graph> read = stored_ ? graphFromJson(*stored_, folder()) : Graph();
    if (!read) unreadable_ = read.error();
    graph_ = read.value_or(Graph());
    adoptNodesBeside(graph_, folder());
    next_.reset();
    unsaved_.reset();
    ++reloads_;
    if (isOther) {
        trail_.clear();
        selection.clear();
        ++visits_;
    }
    rebuild(true);
}

void OpenGraph::rebuild(bool meaningChanged) {
    network_ = buildNetwork(graph_);
    if (meaningChanged) {
        source_ = compileGraph(graph_, network_);
        ++version_;
    }
    scope_ = -1;
    for (size_t depth = 0; depth < trail_.size(); ++depth) {
        const int unit = network_.find(scope_, trail_[depth]);
        if (unit >= 0 && network_.units[unit].type->role == NodeType::Role::Subgraph) {
            scope_ = unit;
        } else {
            trail_.resize(depth);
            ++visits_;
        }
    }
    layout_ = layOut(network_, scope_, showsPreviews_);
    std::erase_if(selection, [&](int id) { return !layout_.find(id); });
}

void OpenGraph::change(std::string label, const std::function<void(Graph&)>& apply, Change kind) {
    kind_ = next_ ? std::min(kind_, kind) : kind;
    if (!next_) next_ = graph_;
    if (!unsaved_) unsaved_ = std::move(label);
    apply(*next_);
}

void OpenGraph::setValue(const NodeShape& shape, int input, const Value& value) {
    const Unit& unit = unitOf(shape);
    if (input < 0) {
        change("Default", [&](Graph& graph) { graph.find(shape.id)->parameter.initial = value; });
        // The instance's own value would hide the change.
        editor_.editInstance("Default", [&](Instance& instance) {
            instance.values.erase(unit.node->parameter.name);
        });
        return;
    }
    const Input& port = unit.type->inputs[input];
    change(
        "Value", [&](Graph& graph) { graph.find(shape.id)->values[port.name] = value; },
        port.isSpeed ? Change::Meaning : Change::Value);
}

bool OpenGraph::settle(bool held) {
    const bool changed = next_.has_value();
    if (changed) {
        graph_ = *std::exchange(next_, {});
        rebuild(kind_ != Change::Looks);
    }
    if (!unsaved_ || (held && kind_ != Change::Meaning)) return changed && kind_ == Change::Value;

    auto json = std::make_shared<const Json>(graphToJson(graph_));
    const std::string label = *std::exchange(unsaved_, {});
    if (*json == *stored_) return false;
    stored_ = std::move(json);
    editor_.edit(label, [&](Document& document) {
        if (const Layer* layer = document.findLayer(seen_.second))
            name_ = claimTemplate(document, layer->instanceId);
        document.templates[name_] = {.graph = stored_};
    });
    return false;
}

void OpenGraph::visit(std::vector<int> trail) {
    trail_ = std::move(trail);
    ++visits_;
    rebuild(false);
}

void OpenGraph::showPreviews(bool show) {
    showsPreviews_ = show;
    rebuild(false);
}

UserNodes OpenGraph::userNodes() const {
    return readUserNodes({folder(), configFolder()});
}

std::string OpenGraph::within() const {
    return scope_ < 0 ? "" : network_.units[scope_].node->subgraph;
}

std::optional<Scene> OpenGraph::liveScene(int favouredNode) const {
    auto source =
        compileGraph(graph_, network_, {.liveValues = true, .favouredNode = favouredNode});
    if (!source || editor_.sceneLags()) return {};
    Document document = editor_.document();
    document.templates[name_] = {.glsl = std::move(source->text)};
    Assets assets = editor_.assets();
    return resolveScene(document, assets);
}

std::map<int, std::string> OpenGraph::faults(const Scene& drawn) const {
    std::map<int, std::string> faults;
    const auto mark = [&](int unit, const std::string& message) {
        int shown = unit;
        while (shown >= 0 && network_.units[shown].parent != scope_) {
            shown = network_.units[shown].parent;
        }
        faults.emplace(shown < 0 ? 0 : network_.units[shown].node->id,
                       shown == unit ? message : network_.units[unit].title() + ": " + message);
    };
    if (!source_) mark(source_.error().unit, source_.error().message);
    for (const Problem& problem : drawn.problems) {
        const bool isOurs =
            problem.kind == Problem::Kind::Material && problem.layerId == seen_.second;
        if (!isOurs || !source_ || unsaved_) continue;
        const CompileError error = traceError(*source_, name_, problem.error);
        mark(error.unit, error.message);
    }
    for (int index = 0; const Unit& unit : network_.units) {
        if (unit.fault && (scope_ < 0 || unit.parent == scope_)) mark(index, unit.fault->message);
        ++index;
    }
    return faults;
}

}  // namespace zoetrope
