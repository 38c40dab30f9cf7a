// The graph of the selected layer, as it is being edited. It needs no window.
#pragma once

#include "editor/editor.h"
#include "graph/compile.h"
#include "graph/node_library.h"
#include "ui/graph/layout.h"

namespace zoetrope {

class OpenGraph {
public:
    // The last two reach the document only when the button is let go: until then a move costs no
    // new shader, and a dragged value shows through liveScene().
    enum class Change { Meaning, Value, Looks };

    explicit OpenGraph(Editor& editor) : editor_(editor) {}

    // Reads the graph again if undo, its file or the choice of layer has changed it.
    void follow();
    [[nodiscard]] bool isOpen() const { return stored_ && !unreadable_; }
    // Why a material that is a graph could not be opened.
    [[nodiscard]] const std::optional<Error>& unreadable() const { return unreadable_; }
    [[nodiscard]] const std::string& templateName() const { return name_; }
    [[nodiscard]] Path folder() const { return templatePath(name_).parent_path(); }
    // Those beside the graph, and those that the user keeps for all graphs.
    [[nodiscard]] UserNodes userNodes() const;

    // All these stay as they are until settle() or follow().
    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] const Network& network() const { return network_; }
    [[nodiscard]] const GraphLayout& layout() const { return layout_; }
    [[nodiscard]] const Unit& unitOf(const NodeShape& shape) const {
        return network_.units[shape.unit];
    }
    // These count the changes to what it draws, those that came from outside, and those of the
    // graph or subgraph in view.
    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] int reloads() const { return reloads_; }
    [[nodiscard]] int visits() const { return visits_; }

    void change(std::string label, const std::function<void(Graph&)>& apply,
                Change kind = Change::Meaning);
    // A parameter's default, for an input of -1.
    void setValue(const NodeShape& shape, int input, const Value& value);
    [[nodiscard]] bool unsettled(bool held) const { return next_ || (unsaved_ && !held); }
    // Between frames. `held` says that a button is down. Says whether a dragged value changed.
    bool settle(bool held);

    // The subgraph nodes that lead to what is in view.
    [[nodiscard]] const std::vector<int>& trail() const { return trail_; }
    // Between frames.
    void visit(std::vector<int> trail);
    [[nodiscard]] std::string within() const;
    [[nodiscard]] bool showsPreviews() const { return showsPreviews_; }
    void showPreviews(bool show);  // Likewise.

    // The document's scene, with the graph's typed-in values as uniforms.
    [[nodiscard]] std::optional<Scene> liveScene(int favouredNode) const;
    // What is wrong, by the node in view that it belongs to; 0 for the graph as a whole. `drawn`
    // holds what the GPU's compiler found.
    [[nodiscard]] std::map<int, std::string> faults(const Scene& drawn) const;

    NodeIds selection;

private:
    [[nodiscard]] std::shared_ptr<const Json> storedGraph();
    void rebuild(bool meaningChanged);

    Editor& editor_;
    std::string name_;
    std::pair<int, int> seen_{-1, -1};  // The scene's version, and the layer.
    int documentsOpened_ = 0;
    std::shared_ptr<const Json> stored_;
    std::optional<Error> unreadable_;

    Graph graph_;
    std::optional<Graph> next_;
    Change kind_ = Change::Looks;
    std::optional<std::string> unsaved_;  // The label of changes that the document lacks.

    Network network_;
    tl::expected<Listing, CompileError> source_;
    std::vector<int> trail_;
    int scope_ = -1;
    bool showsPreviews_ = true;
    GraphLayout layout_;
    int version_ = 0;
    int reloads_ = 0;
    int visits_ = 0;
};

}  // namespace zoetrope
