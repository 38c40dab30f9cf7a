#include "cli/document_options.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/names.h"
#include "core/text.h"
#include "editor/edits/sheet_edits.h"
#include "material/library.h"
#include "model/document_file.h"

namespace zoetrope {
namespace {

// One option's value, and what it is being laid over.
struct Edit {
    std::string text;
    const Arguments& arguments;
    Document& document;
    Layer& layer;
    Instance& instance;
    Assets& assets;

    template <typename T>
    Result<void> number(T& target, double min, double max) const {
        const auto value = parseNumber(text);
        const bool whole = std::is_same_v<T, int> || std::is_same_v<T, std::optional<int>>;
        if (!value || *value < min || *value > max || (whole && *value != std::floor(*value))) {
            return fail("'{}' is not a {}number from {} to {}", text, whole ? "whole " : "", min,
                        max);
        }
        const double number = *value;
        target = number;
        return {};
    }

    template <typename T>
    Result<void> pair(glm::vec<2, T>& target) const {
        const auto numbers = parseNumbers(text).value_or(std::vector<double>());
        if (numbers.size() != 2 ||
            std::max(std::abs(numbers[0]), std::abs(numbers[1])) > kMaxCoordinate) {
            return fail("'{}' is not two numbers, such as 0.5,-1", text);
        }
        target = {numbers[0], numbers[1]};
        return {};
    }

    Result<void> size(glm::ivec2& target, int max) const {
        const std::string lowered = lowerCase(text);
        const std::vector<std::string_view> parts = split(lowered, 'x');
        target = parts.size() == 2 ? glm::ivec2(parseInteger(parts[0]).value_or(0),
                                                parseInteger(parts[1]).value_or(0))
                                   : glm::ivec2(0);
        if (std::min(target.x, target.y) < 1 || std::max(target.x, target.y) > max) {
            return fail("'{}' is not two whole numbers from 1 to {}, such as 8x4", text, max);
        }
        return {};
    }

    template <typename Enum>
    Result<void> choice(Enum& target) const {
        const auto value = fromName<Enum>(lowerCase(text));
        if (!value) return fail("'{}' is not one of {}", text, choicesOf<Enum>());
        target = *value;
        return {};
    }

    Result<void> color(Rgba& target) const {
        TRY_ASSIGN(const Value value, parseValue(ParameterType::Color, text));
        target = toRgba(value.numbers);
        return {};
    }

    // The document's grid, or else the one detected, for --margin and --spacing to adjust.
    [[nodiscard]] GridSpec& grid() const {
        if (!layer.sheet.grid) {
            const auto detection = assets.detection(layer.sheet.files);
            layer.sheet.grid = detection ? (*detection)->grids.front() : GridSpec();
        }
        return *layer.sheet.grid;
    }
};

template <typename T, typename U>
Result<void> assign(T& target, U&& value) {
    target = std::forward<U>(value);
    return {};
}

Result<void> setGrid(const Edit& edit, bool byCell) {
    if (edit.arguments.has("--grid") && edit.arguments.has("--cell"))
        return fail("give --grid or --cell, not both");
    GridSpec& grid =
        edit.layer.sheet.grid ? *edit.layer.sheet.grid : edit.layer.sheet.grid.emplace();
    grid.cellPx = {0, 0};
    return edit.size(byCell ? grid.cellPx : grid.count, kMaxImageSidePx);
}

Result<void> setOrder(const Edit& edit) {
    CellOrder order{};
    TRY(edit.choice(order));
    const auto cut =
        edit.layer.sheet.clips.empty() ? CutSheet() : edit.assets.cut(edit.layer.sheet);
    if (cut && cut->sheet) keepCellsOfClips(edit.layer, *cut->sheet, order);
    return assign(edit.layer.sheet.order, order);
}

Result<void> setClip(const Edit& edit) {
    Playback& playback = edit.layer.playback;
    playback = {
        .clip = edit.text, .fps = playback.fps, .speed = playback.speed, .mode = playback.mode};
    return {};
}

Result<void> setRun(const Edit& edit, std::optional<int>& end, int least) {
    edit.layer.playback.heldFrame.reset();
    return edit.number(end, least, kMaxFrames);
}

Result<void> setScroll(const Edit& edit) {
    Scroll& scroll = edit.layer.scroll;
    TRY(edit.pair(scroll.speed));
    return assign(scroll.on, glm::bvec2(scroll.speed.x != 0, scroll.speed.y != 0));
}

Result<void> setFlip(const Edit& edit) {
    const std::string axes = lowerCase(edit.text);
    if (axes != "x" && axes != "y" && axes != "xy" && axes != "none")
        return fail("'{}' is not one of x|y|xy|none", edit.text);
    return assign(edit.layer.placement.flip,
                  glm::bvec2(axes.starts_with('x'), axes.ends_with('y')));
}

// For an option that multiplies or divides settings, and so can take them out of their range.
Result<void> checkRanges(const Document& document) {
    TRY(documentFromJson(documentToJson(document, {}), {}));
    return {};
}

// With --size the canvas is fixed, so the sprites grow; otherwise the whole picture does.
Result<void> setScale(const Edit& edit) {
    double scale = 1;
    TRY(edit.number(scale, 0.001, 1000));
    if (!edit.arguments.has("--size")) return assign(edit.document.canvas.scale, scale);
    for (Layer& layer : edit.document.layers) {
        layer.placement.scale *= scale;
        layer.placement.offsetPx *= scale;
    }
    return checkRanges(edit.document);
}

Result<void> setSize(const Edit& edit) {
    edit.document.canvas.scale = 1;
    return edit.size(edit.document.canvas.sizePx.emplace(), kMaxCanvasSidePx);
}

Result<void> setMaterial(const Edit& edit) {
    const bool isName =
        edit.document.templates.contains(edit.text) || isBuiltin(templatePath(edit.text));
    if (!isName && !fileExists(edit.text) && edit.text.find_first_of("./") == std::string::npos) {
        return fail("'{}' is not a file or one of {}", edit.text,
                    join(builtinTemplateNames(), ", "));
    }
    return assign(edit.instance.templateName,
                  isName ? edit.text : absolutePath(edit.text).string());
}

Result<void> setPath(const Edit& edit) {
    LayerShape& shape = edit.layer.shape;
    shape.path.clear();
    for (const std::string_view word : split(edit.text, ' ')) {
        if (trim(word).empty()) continue;
        Edit point = edit;
        point.text = word;
        TRY(point.pair(shape.path.emplace_back().positionPx));
        shape.path.back().positionPx /= edit.document.canvas.scale;
    }
    if (shape.path.empty() || shape.path.size() > kMaxPathPoints)
        return fail("give 1 to {} points, as \"X,Y X,Y\"", kMaxPathPoints);
    if (shape.kind != Shape::Crowd) shape.kind = Shape::Ribbon;
    return edit.document.canvas.scale < 1 ? checkRanges(edit.document) : Result<void>();
}

Result<void> setCrowdClips(const Edit& edit) {
    const std::vector<std::string_view> names = split(edit.text, ',');
    return assign(edit.layer.shape.crowdClips,
                  std::vector<std::string>(names.begin(), names.end()));
}

Result<void> setScatter(const Edit& edit) {
    edit.layer.shape.kind = Shape::Scatter;
    return edit.number(edit.layer.shape.scatterCount, 1, kMaxScatter);
}

Result<void> setParameter(const Edit& edit) {
    const size_t equals = edit.text.find('=');
    if (equals == std::string::npos) return fail("'{}' is not NAME=VALUE", edit.text);
    std::string name = edit.text.substr(0, equals);
    const auto material = edit.assets.material(edit.instance.templateName, edit.document);
    if (!material) return {};  // That is the file's failure, and is reported as one.

    const bool isCrowd = edit.layer.shape.kind == Shape::Crowd || (*material)->module.wantsCrowd;
    const bool hasMembers = isCrowd || (edit.layer.shape.kind == Shape::Scatter && name == "seed");
    const Parameter* own = findParameter((*material)->parameters, name);
    if (name.starts_with("crowd.")) name.erase(0, 6);
    const Parameter* parameter = own ? own : findParameter(crowdParameters(), name);
    if (parameter && !own && !hasMembers) return fail("'{}' belongs to a crowd; add --crowd", name);
    if (!parameter) {
        std::vector<std::string> names;
        for (const Parameter& it : (*material)->parameters) names.push_back(it.name);
        for (const Parameter& it : isCrowd ? crowdParameters() : std::vector<Parameter>())
            names.push_back(it.name);
        return fail("there is no parameter '{}'; there are {}", name, join(names, ", "));
    }
    auto value = parseValue(parameter->type, std::string_view(edit.text).substr(equals + 1));
    if (!value) return fail("{}: {}", name, value.error().message);
    return assign((own ? edit.instance.values : edit.layer.shape.crowd)[name], std::move(*value));
}

struct Option {
    const char* group;
    OptionHelp help;
    Result<void> (*apply)(const Edit&);
};

// They apply in this order, wherever they stand on the command line.
const std::vector<Option>& options() {
    using E = const Edit&;
    // clang-format off
    static const std::vector<Option> kOptions{
        {"Sheet", {"--layer", "NAME", "The document's layer that the options apply to; default: the last"}, [](E) { return Result<void>(); }},
        {"Sheet", {"--grid", "CxR", "Columns and rows; detected unless this or --cell is given"}, [](E e) { return setGrid(e, false); }},
        {"Sheet", {"--cell", "WxH", "The size of a cell instead"}, [](E e) { return setGrid(e, true); }},
        {"Sheet", {"--margin", "PX", "The border round the sheet"}, [](E e) { return e.number(e.grid().marginPx, 0, kMaxImageSidePx); }},
        {"Sheet", {"--spacing", "PX", "The gap between cells"}, [](E e) { return e.number(e.grid().spacingPx, 0, kMaxImageSidePx); }},
        {"Sheet", {"--order", choicesOf<CellOrder>(), "How cells are counted"}, setOrder},
        {"Sheet", {"--key", "COLOR", "A colour to treat as transparent"}, [](E e) { return e.color(e.layer.sheet.key.emplace()); }},
        {"Sheet", {"--premultiplied", "", "The colours are already multiplied by alpha"}, [](E e) { return assign(e.layer.sheet.premultiplied, true); }},

        {"Playback", {"--clip", "NAME", "The clip to play; default: the first"}, setClip},
        {"Playback", {"--first", "N", "The first cell of the run to play, from 0"}, [](E e) { return setRun(e, e.layer.playback.first, 0); }},
        {"Playback", {"--frames", "N", "How many cells the run has"}, [](E e) { return setRun(e, e.layer.playback.count, 1); }},
        {"Playback", {"--frame", "NAME", "Holds one frame; a grid's are named 0, 1, ..."}, [](E e) { return assign(e.layer.playback.heldFrame, e.text); }},
        {"Playback", {"--fps", "N", "Frames a second; default: the file's own timing, else 12"}, [](E e) { return e.number(e.layer.playback.fps, -kMaxFps, kMaxFps); }},
        {"Playback", {"--speed", "N", "Multiplies the rate, keeping uneven durations"}, [](E e) { return e.number(e.layer.playback.speed, -kMaxSpeed, kMaxSpeed); }},
        {"Playback", {"--play", choicesOf<PlayMode>(), "What happens at the clip's end"}, [](E e) { return e.choice(e.layer.playback.mode); }},
        {"Playback", {"--frame-blend", choicesOf<FrameBlend>(), "In-between frames; motion reads motion_map"}, [](E e) { return e.choice(e.layer.frameBlend); }},
        {"Playback", {"--time", "SECONDS", "The moment to draw or start from"}, [](E e) { double unused = 0; return e.number(unused, -kMaxSeconds, kMaxSeconds); }},

        {"Picture", {"--scroll", "U,V", "Frames a second, left and up"}, setScroll},
        {"Picture", {"--tiling", "X,Y", "Repeats of the frame across the sprite"}, [](E e) { return e.pair(e.layer.scroll.tiling); }},
        {"Picture", {"--offset", "U,V", "A fixed shift that adds to the scroll"}, [](E e) { return e.pair(e.layer.scroll.offset); }},
        {"Picture", {"--flip", "x|y|xy", "Mirrors the sprite"}, setFlip},
        {"Picture", {"--rotate", "DEGREES", "Then turns it clockwise"}, [](E e) { return e.number(e.layer.placement.rotationDegrees, -kMaxCoordinate, kMaxCoordinate); }},
        {"Picture", {"--filter", choicesOf<Filter>(), "Default: sharp"}, [](E e) { return e.choice(e.layer.filter); }},
        {"Picture", {"--size", "WxH", "The canvas; default: one untrimmed frame"}, setSize},
        {"Picture", {"--scale", "S", "Enlarges the picture or, with --size, the sprite"}, setScale},
        {"Picture", {"--background", "COLOR", "Default: transparent"}, [](E e) { return e.color(e.document.canvas.background); }},

        {"Shape", {"--path", "\"X,Y X,Y ...\"", "Draws a ribbon that stands on these points"}, setPath},
        {"Shape", {"--smooth", "", "Joins the path's points by a curve"}, [](E e) { return assign(e.layer.shape.smooth, true); }},
        {"Shape", {"--crowd", "", "Fills the path with a crowd"}, [](E e) { return assign(e.layer.shape.kind, Shape::Crowd); }},
        {"Shape", {"--crowd-clips", "A,B,...", "The clips that members choose among"}, setCrowdClips},
        {"Shape", {"--scatter", "N", "Draws N sprites at random places"}, setScatter},
        {"Shape", {"--sprite-size", "PX", "The height of a scattered sprite"}, [](E e) { return e.number(e.layer.shape.scatterSizePx, 0.01, kMaxCanvasSidePx); }},
        {"Shape", {"--depth", "PX", "How far back the layer stands, for fog and point lights"}, [](E e) { return e.number(e.layer.placement.depth, -kMaxCoordinate, kMaxCoordinate); }},

        {"Material", {"--material", "NAME|FILE", "A built-in material, a GLSL template or a graph"}, setMaterial},
        {"Material", {"--set", "NAME=VALUE", "A parameter: 0.5, 1,0,0, #ff8000 or an image"}, setParameter},
        {"Material", {"--blend", choicesOf<Blend>(), "Default: alpha"}, [](E e) { return e.choice(e.instance.state.blend); }},
        {"Material", {"--queue", choicesOf<Queue>(), "When it draws among other layers"}, [](E e) { return e.choice(e.instance.state.queue); }},
        {"Material", {"--queue-offset", "N", "Added to the queue's order"}, [](E e) { return e.number(e.instance.state.queueOffset, -kMaxCoordinate, kMaxCoordinate); }},
    };
    // clang-format on
    return kOptions;
}

}  // namespace

std::vector<std::pair<std::string, OptionHelp>> documentOptionHelp() {
    std::vector<std::pair<std::string, OptionHelp>> help;
    for (const Option& option : options()) help.emplace_back(option.group, option.help);
    return help;
}

bool asksForGrid(const Arguments& arguments) {
    return arguments.has("--grid") || arguments.has("--cell") || arguments.has("--margin") ||
           arguments.has("--spacing");
}

Result<int> chosenLayer(const Arguments& arguments, const Document& document) {
    const auto name = arguments.text("--layer");
    if (!name && !document.layers.empty()) return document.layers.back().id;
    const auto found = std::ranges::find(document.layers, name, &Layer::name);
    if (found == document.layers.end())
        return fail("--layer: the document has no layer '{}'", name.value_or(""));
    return found->id;
}

Result<void> applyOptions(const Arguments& arguments, Document& document, Assets& assets) {
    TRY_ASSIGN(const int layerId, chosenLayer(arguments, document));
    Layer& layer = *document.findLayer(layerId);
    for (const Option& option : options()) {
        const auto given = arguments.options.find(option.help.name);
        if (given == arguments.options.end()) continue;
        const bool repeats = option.apply == setParameter;
        for (const std::string& text :
             repeats ? given->second : std::vector{given->second.back()}) {
            const auto applied = option.apply({text, arguments, document, layer,
                                               *document.findInstance(layer.instanceId), assets});
            if (!applied) return fail("{}: {}", option.help.name, applied.error().message);
        }
    }
    return {};
}

}  // namespace zoetrope
