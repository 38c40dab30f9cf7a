#include "cli/document_options.h"

#include <algorithm>

#include "core/limits.h"
#include "core/names.h"
#include "core/text.h"
#include "editor/edits/material_edits.h"
#include "editor/edits/sheet_edits.h"
#include "material/library.h"
#include "model/document_file.h"
#include "model/properties.h"
#include "scene/shapes/shape.h"

namespace zoetrope {
namespace {

using Type = Property::Type;

// What follows "is not" where a value is wrong.
std::string expected(Type type, Bounds limits, const std::vector<std::string>& choices = {}) {
    const std::string range = fmt::format("from {} to {}", limits.min, limits.max);
    switch (type) {
        case Type::Flag: return "true or false";
        case Type::Whole: return "a whole number " + range;
        case Type::Pair: return fmt::format("two numbers {}, such as 0.5,1", range);
        case Type::Size: return fmt::format("two whole numbers {}, such as 8x4", range);
        case Type::Axes: return "one of x|y|xy|none";
        case Type::Color: return "a colour such as #ff8000 or 1,0.5,0";
        case Type::Choice: return "one of " + join(choices, "|");
        default: return "a number " + range;
    }
}

Json listOf(std::string_view text, char separator) {
    const std::vector<std::string_view> parts = split(text, separator);
    return Json::Array(parts.begin(), parts.end());
}

// As the file would have it. Text that makes no sense stays text, which the property refuses.
Json valueOf(const std::string& text, Type type) {
    const std::string lowered = lowerCase(text);
    switch (type) {
        case Type::Flag: return text.empty() ? "true" : lowered;
        case Type::Pair:
        case Type::Names: return listOf(text, ',');
        case Type::Size: return listOf(lowered, 'x');
        case Type::Axes:
            if (!isAmong(lowered, "x y xy none")) return text;
            return Json::Array{lowered.starts_with('x'), lowered.ends_with('y')};
        case Type::Color: {
            const auto color = parseValue(ParameterType::Color, text);
            return color ? formatColor(toRgba(color->numbers)) : text;
        }
        default: return text;
    }
}

template <typename T>
Result<glm::vec<2, T>> parsePair(const std::string& text, Type type, Bounds limits) {
    const Json json = valueOf(text, type);
    glm::vec<2, T> pair;
    std::string error;
    Fields{.folder = {}, .error = error}.child(&json, "", pair, limits);
    if (!error.empty()) return fail("'{}' is not {}", text, expected(type, limits));
    return pair;
}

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
        if (!value || *value < min || *value > max || T(*value) != *value)
            return fail("'{}' is not {}", text,
                        expected(std::is_integral_v<T> ? Type::Whole : Type::Number, {min, max}));
        target = T(*value);
        return {};
    }

    // The document's grid, or else the one detected, for --margin and --spacing to adjust.
    [[nodiscard]] GridSpec& grid() const {
        if (!layer.sheet.grid) {
            const auto detection = assets.get(FindGrid{{layer.sheet.files}});
            layer.sheet.grid = detection ? (*detection)->grids.front() : GridSpec();
        }
        return *layer.sheet.grid;
    }
};

Result<void> setGrid(const Edit& edit, glm::ivec2 GridSpec::* measure) {
    if (edit.arguments.has("--grid") && edit.arguments.has("--cell"))
        return fail("give --grid or --cell, not both");
    GridSpec& grid =
        edit.layer.sheet.grid ? *edit.layer.sheet.grid : edit.layer.sheet.grid.emplace();
    grid.cellPx = {0, 0};
    TRY_ASSIGN(grid.*measure, parsePair<int>(edit.text, Type::Size, {1, kMaxImageSidePx}));
    return {};
}

Result<void> renumberClips(const Edit& edit) {
    const auto order = fromName<CellOrder>(lowerCase(edit.text));
    if (!order || edit.layer.sheet.clips.empty()) return {};
    if (const auto sheet = edit.assets.get(CutSheet{edit.layer.sheet}))
        keepCellsOfClips(edit.layer, **sheet, *order);
    return {};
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
    const bool isFixed = edit.arguments.has("--size");
    if (!isFixed) return property("canvas.scale").set({&edit.document.canvas, {}, {}}, scale);
    for (Layer& layer : edit.document.layers) {
        layer.placement.scale *= scale;
        layer.placement.offsetPx *= scale;
    }
    return checkRanges(edit.document);
}

Result<void> setMaterial(const Edit& edit) {
    const bool isName =
        edit.document.templates.contains(edit.text) || isBuiltin(templatePath(edit.text));
    if (!isName && !fileExists(edit.text) && edit.text.find_first_of("./") == std::string::npos) {
        return fail("'{}' is not a file or one of {}", edit.text,
                    join(builtinTemplateNames(), ", "));
    }
    edit.instance.templateName = isName ? edit.text : absolutePath(edit.text).string();
    return {};
}

Result<void> setPath(const Edit& edit) {
    LayerShape& shape = edit.layer.shape;
    shape.path.clear();
    for (const std::string_view word : split(edit.text, ' ')) {
        if (trim(word).empty()) continue;
        TRY_ASSIGN(glm::vec2 pointPx, parsePair<float>(std::string(word), Type::Pair, {}));
        shape.path.push_back({pointPx /= edit.document.canvas.scale});
    }
    if (shape.path.empty() || shape.path.size() > kMaxPathPoints)
        return fail("give 1 to {} points, as \"X,Y X,Y\"", kMaxPathPoints);
    const Shape* drawn = shapeOf(edit.layer, {}).value_or(&kSprite);
    if (!drawn->isOnPath && !edit.arguments.has("--shape")) shape.kind = kRibbon.name;
    return edit.document.canvas.scale < 1 ? checkRanges(edit.document) : Result<void>();
}

const Property* settingNamed(std::string_view name) {
    const auto row = std::ranges::find(properties(), name, &Property::keyName);
    return name.empty() || row == properties().end() ? nullptr : &*row;
}

// --set layer.scroll.speed=1,0 is --scroll 1,0, with all else that the option does.
Arguments withSettingsAsOptions(Arguments arguments) {
    for (const std::string& text : std::exchange(arguments.options["--set"], {})) {
        const size_t equals = text.find('=');
        const Property* row = settingNamed(text.substr(0, equals));
        if (row && !row->option.empty() && equals != std::string::npos) {
            arguments.options[row->option].push_back(text.substr(equals + 1));
        } else {
            arguments.options["--set"].push_back(text);
        }
    }
    return arguments;
}

Result<void> checkShape(const Edit& edit) {
    TRY_ASSIGN(const Shape* shape, shapeOf(edit.layer, {}));
    if (shape->isMesh) return fail("a {} is only for the window's preview", shape->name);
    return {};
}

Result<void> setProperty(const Edit& edit, const Property& row, const std::string& text) {
    const Owners owners{&edit.document.canvas, &edit.layer, &edit.instance};
    if (row.set(owners, valueOf(text, row.storage.type))) return {};
    return fail("'{}' is not {}", text,
                expected(row.storage.type, row.limits, row.storage.choices));
}

Result<void> setParameter(const Edit& edit) {
    const size_t equals = edit.text.find('=');
    if (equals == std::string::npos) return fail("'{}' is not NAME=VALUE", edit.text);
    std::string name = edit.text.substr(0, equals);
    const std::string text = edit.text.substr(equals + 1);
    if (const Property* row = settingNamed(name)) return setProperty(edit, *row, text);
    const auto material = edit.assets.get(BuildTemplate(edit.instance.templateName, edit.document));
    if (!material) return {};  // That is the file's failure, and is reported as one.

    const Shape& shape = *shapeOf(edit.layer, **material).value_or(&kSprite);
    std::vector<Parameter> known = (*material)->parameters;
    if (shape.parameters) std::ranges::copy(shape.parameters(), std::back_inserter(known));
    const Parameter* own = findParameter((*material)->parameters, name);
    if (name.starts_with("crowd.")) name.erase(0, 6);
    const Parameter* parameter = own ? own : findParameter(crowdParameters(), name);
    if (!parameter) {
        std::vector<std::string> names(known.size());
        std::ranges::transform(known, names.begin(), &Parameter::name);
        return fail("there is no parameter '{}'; there are {}", name, join(names, ", "));
    }
    if (!findParameter(known, name)) return fail("'{}' belongs to a crowd; add --crowd", name);
    auto value = parseValue(parameter->type, text);
    if (!value) return fail("{}: {}", name, value.error().message);
    (own ? edit.instance.values : edit.layer.shape.crowd)[name] = std::move(*value);
    return {};
}

Result<void> fitMotion(const Edit& edit) {
    const Scene scene = resolveScene(edit.document, edit.assets);
    if (!scene.check()) return {};  // Likewise.
    const SceneLayer& layer = *scene.findLayer(edit.layer.id);
    if (!layer.sheet) return fail("the layer's sheet cannot be read");
    if (!layer.images.contains("motion_map")) return fail("it needs --set motion_map=FILE");
    TRY_ASSIGN(const auto fit, edit.assets.get(layer.motionToFit()));
    applyMotionFit(edit.instance, *layer.material, fit);
    return {};
}

struct Option {
    // One without a heading is no option of its own, but what else a property's option does.
    std::string heading;
    OptionHelp help;
    std::function<Result<void>(const Edit&)> apply;
};

Option optionOf(const Property& row) {
    const auto apply = [&row](const Edit& edit) { return setProperty(edit, row, edit.text); };
    OptionHelp help{row.option, row.placeholder + join(row.storage.choices, "|"), row.help};
    if (row.storage.type == Type::Choice)
        help.help += " Default: " + *row.storage.initial.text() + ".";
    return {row.control.section, std::move(help), apply};
}

// They apply in this order, wherever they stand on the command line.
std::vector<Option> makeOptions() {
    using E = const Edit&;
    const auto doing = [](void (*change)(E)) {
        return [=](E e) { return change(e), Result<void>(); };
    };
    const auto letGoOfFrame = doing([](E e) { e.layer.playback.heldFrame.reset(); });
    // clang-format off
    std::vector<Option> options{
        {"Sheet", {"--layer", "NAME", "The document's layer that the options apply to, if not the last."}, doing([](E) {})},
        {"Sheet", {"--grid", "CxR", "Columns and rows; detected unless this or --cell is given."}, [](E e) { return setGrid(e, &GridSpec::count); }},
        {"Sheet", {"--cell", "WxH", "The size of a cell instead."}, [](E e) { return setGrid(e, &GridSpec::cellPx); }},
        {"Sheet", {"--margin", "PX", "The border round the sheet."}, [](E e) { return e.number(e.grid().marginPx, 0, kMaxImageSidePx); }},
        {"Sheet", {"--spacing", "PX", "The gap between cells."}, [](E e) { return e.number(e.grid().spacingPx, 0, kMaxImageSidePx); }},
        {"", {"--order"}, renumberClips},
        {"", {"--clip"}, doing([](E e) { Playback& it = e.layer.playback; it = {.fps = it.fps, .speed = it.speed, .mode = it.mode}; })},
        {"", {"--first"}, letGoOfFrame},
        {"", {"--frames"}, letGoOfFrame},
    };
    for (const Property& row : properties()) {
        if (!row.option.empty()) options.push_back(optionOf(row));
    }
    options.insert(options.end(), {
        {"", {"--scroll"}, doing([](E e) { e.layer.scroll.on = glm::bvec2(e.layer.scroll.speed); })},
        {"", {"--size"}, doing([](E e) { e.document.canvas.scale = 1; })},
        {"", {"--shape"}, checkShape},
        {"Playback", {"--time", "SECONDS", "The moment to draw or start from."}, [](E e) { double unused = 0; return e.number(unused, -kMaxSeconds, kMaxSeconds); }},
        {"Canvas", {"--scale", "S", "Enlarges the picture or, with --size, the sprite."}, setScale},
        {"Path", {"--path", "\"X,Y X,Y ...\"", "Draws a ribbon that stands on these points."}, setPath},
        {"Crowd", {"--crowd", "", "Fills the path with a crowd."}, doing([](E e) { e.layer.shape.kind = kCrowd.name; })},
        {"", {"--scatter"}, doing([](E e) { e.layer.shape.kind = kScatter.name; })},
        {"Material", {"--material", "NAME|FILE", "A built-in material, a GLSL template or a graph."}, setMaterial},
        {"Material", {"--set", "NAME=VALUE", "A parameter: 0.5, 1,0,0, #ff8000 or an image. Or a setting, such as layer.offset=8,0 or layer.scale=2,1."}, setParameter},
        {"Between frames", {"--fit-motion", "", "Finds the motion map's strength and green flip that leave the least ghosting."}, fitMotion},
    });
    // clang-format on
    return options;
}

const std::vector<Option>& options() {
    static const std::vector<Option> kOptions = makeOptions();
    return kOptions;
}

}  // namespace

std::vector<std::pair<std::string, OptionHelp>> documentOptionHelp() {
    std::vector<std::pair<std::string, OptionHelp>> help;
    for (const Option& option : options()) {
        if (!option.heading.empty()) help.emplace_back(option.heading, option.help);
    }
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

Result<void> applyOptions(const Arguments& typed, Document& document, Assets& assets) {
    const Arguments arguments = withSettingsAsOptions(typed);
    TRY_ASSIGN(const int layerId, chosenLayer(arguments, document));
    Layer& layer = *document.findLayer(layerId);
    for (const Option& option : options()) {
        const auto given = arguments.options.find(option.help.name);
        if (given == arguments.options.end()) continue;
        const bool repeats = option.help.name == "--set";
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
