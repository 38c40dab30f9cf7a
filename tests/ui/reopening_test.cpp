// Whatever edits make of a document, it reopens equal and draws the same.
#include <random>

#include "editor/edits/layer_edits.h"
#include "editor/edits/material_edits.h"
#include "editor/edits/sheet_edits.h"
#include "encoders/png.h"
#include "graph/compile.h"
#include "graph/edits.h"
#include "graph/graph_file.h"
#include "graph/node_library.h"
#include "model/document_file.h"
#include "render/capture.h"
#include "render/context.h"
#include "support/scratch.h"

namespace zoetrope {
namespace {

constexpr size_t kNodesInAGraph = 10;

class RandomEditor {
public:
    RandomEditor(unsigned seed, const Scratch& scratch) : random_(seed) {
        for (const char* name : {"art/image", "é 100%.png", "back\\slash.png", "caf\xE9.png"}) {
            Image image({16, 8});
            for (Rgba& pixel : image.pixels()) pixel = toRgba(numbers());
            images_.push_back(scratch.write(name, encodePng(image)));
        }
        addLayer();
    }

    // It holds each of `nodes`, linked to the others wherever the types allow.
    void addGraph(std::span<const NodeChoice> nodes) {
        Graph graph = starterGraph();
        const int output = std::ranges::find(graph.nodes, kOutputNode, &Node::type)->id;
        std::vector<Pin> sources;
        for (const ParameterType type : {ParameterType::Texture, ParameterType::Map}) {
            const Node node{
                .type = std::string(kParameterNode),
                .parameter = {
                    .name = "image", .type = type, .initial = Value::ofImage(anyOf(images_))}};
            sources.push_back({addNode(graph, node), kValuePort});
        }
        const std::vector<Pin> images = sources;
        for (const auto& [type, node] : nodes) {
            const int id = addNode(graph, node);
            for (const Input& input : type->inputs) {
                if (input.takesValue())
                    graph.find(id)->values[input.name] = Value::of(ParameterType::Float, numbers());
                if (input.type == PortType::Texture || input.type == PortType::Map)
                    must(connect(graph, images[input.type == PortType::Map], {id, input.name}));
                else if (below(2) && !input.perUv)
                    (void)connect(graph, anyOf(sources), {id, input.name});
            }
            for (const Output& port : type->outputs) {
                sources.push_back({id, port.name});
                (void)connect(graph, sources.back(), {output, "color"});
            }
        }
        document.templates["graph"].graph = std::make_shared<Json>(graphToJson(graph));
        document.findInstance(document.layers.back().instanceId)->templateName = "graph";
    }

    void edit() {
        const Scene scene = resolveScene(document, assets);
        const SceneLayer& shown = anyOf(scene.layers);
        const int id = shown.settings.id;
        Layer& layer = *document.findLayer(id);
        Instance& instance = *document.findInstance(layer.instanceId);
        const std::vector<std::function<void()>> edits{
            [&] { addLayer(); },
            [&] { makeInstanceUnique(document, duplicateLayer(document, id)); },
            [&] { reorderLayer(document, id, below(3)); },
            [&] { chooseShape(document, scene, id, *shapes()[below(4)]); },
            [&] { setGrid(layer, GridSpec{.count = {1 + below(4), 1 + below(2)}}); },
            [&] { addClip(layer, shown); },
            [&] { layer.scroll = {{below(2), below(2)}, glm::dvec2(numbers()), numbers() + 1.0f}; },
            [&] {
                layer.placement = {numbers() * 9.0f,
                                   numbers().x,
                                   numbers() + 0.5f,
                                   {below(2), 0},
                                   numbers().x * 99};
            },
            [&] { instance.templateName = anyOf(builtinTemplateNames()); },
            [&] { instance.values["tint"] = Value::of(ParameterType::Color, numbers()); },
            [&] { instance.values["normal_map"] = Value::ofImage(anyOf(images_)); },
        };
        anyOf(edits)();
    }

    Document document;
    Assets assets;

private:
    int below(size_t count) { return int(random_() % count); }
    template <typename T>
    const T& anyOf(const std::vector<T>& items) {
        return items[below(items.size())];
    }
    glm::vec4 numbers() {
        return glm::vec4{below(1000), below(1000), below(1000), below(1000)} / 999.0f;
    }
    void addLayer() {
        Layer& layer = document.addLayer({anyOf(images_)});
        // JSON holds only UTF-8, so a name that is no path may lose a stray byte.
        layer.name = document.instances.back().name = "layer";
        layer.sheet.grid = GridSpec{.count = {2, 1}};
    }

    std::mt19937 random_;
    std::vector<Path> images_;
};

std::vector<Rgba> drawn(Renderer& renderer, const Document& document) {
    Assets assets;
    const PreparedScene prepared = renderer.prepare(resolveScene(document, assets));
    must(prepared.scene().check());
    const Image image = must(Capture().draw(renderer, prepared, {fromSeconds(0.3)}));
    return {image.pixels().begin(), image.pixels().end()};
}

TEST(Reopening, AnyEditedDocumentWithAGraphOfAnyNodesIsEqualAndDrawsTheSame) {
    const auto context = must(HeadlessContext::create());
    must(context->makeCurrent());
    Renderer renderer;
    std::vector<NodeChoice> nodes = builtinNodes();
    std::erase_if(nodes, [](const NodeChoice& it) { return it.node.type == kOutputNode; });
    std::shuffle(nodes.begin(), nodes.end(), std::mt19937(1));
    for (size_t first = 0; first < nodes.size(); first += kNodesInAGraph) {
        SCOPED_TRACE(first);
        const Scratch scratch;
        RandomEditor editor(first, scratch);
        for (int edit = 0; edit < 4; ++edit) editor.edit();
        editor.addGraph(
            std::span(nodes).subspan(first, std::min(kNodesInAGraph, nodes.size() - first)));

        const Path file = scratch.folder() / "saved/a.zoetrope";
        must(saveDocument(editor.document, file));
        const Document reopened = must(loadDocument(file));
        ASSERT_EQ(reopened, editor.document);
        ASSERT_EQ(drawn(renderer, reopened), drawn(renderer, editor.document));
    }
}

}  // namespace
}  // namespace zoetrope
