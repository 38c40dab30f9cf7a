#include "model/document_file.h"

#include <algorithm>
#include <set>

#include "core/limits.h"
#include "core/text.h"
#include "formats/load.h"
#include "graph/graph_images.h"
#include "model/properties.h"

namespace zoetrope {
namespace {

constexpr int kVersion = 1;
constexpr Bounds kIndex{0, kMaxFrames};
constexpr Bounds kId{0, kMaxId};
constexpr Bounds kLength{0, kMaxImageSidePx};

// A template's name is a path where it is absolute; the file marks those with their own key.
void describeTemplateName(Fields& fields, std::string& name) {
    if (fields.in ? (*fields.in)["template_file"].isNull()
                  : !Path(name).is_absolute() && !isBuiltin(name)) {
        fields("template", name);
        return;
    }
    Path path = name;
    fields("template_file", path);
    name = path.string();
}

Json valueToJson(const Value& value, const Path& folder) {
    if (value.kind == Value::Kind::Number) return value.numbers.x;
    if (value.kind == Value::Kind::Color) return formatValue(value);
    if (value.kind == Value::Kind::Image)
        return Json().add("image", pathToText(value.image, folder));
    Json list;
    for (int i = 0; i <= int(value.kind); ++i) list.push(value.numbers[i]);
    return list;
}

Value readValue(Fields& fields, const std::string& name, const Json& json) {
    if (json.isObject()) {
        Path image;
        fields.child(&json["image"], fields.place + "." + name + ".image", image);
        return Value::ofImage(image);
    }
    std::vector<std::string> parts;
    for (const Json& item : json.items()) parts.push_back(item.text().value_or(""));
    constexpr std::array kVectors{ParameterType::Float, ParameterType::Float, ParameterType::Vec2,
                                  ParameterType::Vec3, ParameterType::Vec4};
    auto value = json.isArray()
                     ? parseValue(kVectors[std::min<size_t>(parts.size(), 4)], join(parts, ","))
                 : json.number()  ? parseValue(ParameterType::Float, *json.text())
                 : json.boolean() ? parseValue(ParameterType::Bool, *json.boolean() ? "1" : "0")
                                  : parseValue(ParameterType::Color, json.text().value_or(""));
    fields.expect(value.has_value(),
                  fmt::format("made of numbers, colours and images, which '{}' is not", name));
    return value.value_or(Value());
}

struct NamedTemplate {
    std::string name;
    OwnTemplate own;
};

void describe(Fields& fields, NamedTemplate& it) {
    describeTemplateName(fields, it.name);
    if (fields.in && !(*fields.in)["graph"].isNull()) {
        it.own.graph =
            std::make_shared<Json>(withAbsoluteImages((*fields.in)["graph"], fields.folder));
    } else if (it.own.graph) {
        fields.out.add("graph", withRelativeImages(*it.own.graph, fields.folder));
    }
    // A line of code to a line of the file, so that it diffs well.
    std::vector<std::string> lines;
    if (!it.own.glsl.empty()) {
        for (const std::string_view line : split(it.own.glsl, '\n')) lines.emplace_back(line);
    }
    fields("glsl", lines);
    it.own.glsl = join(lines, "\n");
}

// A link to a document stands for the document, wherever that lies.
Path folderOf(const Path& file) {
    std::error_code missing;
    return (std::filesystem::is_symlink(file, missing) ? resolvedPath(absolutePath(file))
                                                       : absolutePath(file))
        .parent_path();
}

bool findsItsSheets(const Document& document) {
    return std::ranges::all_of(document.layers, [](const Layer& layer) {
        std::error_code missing;
        return std::filesystem::exists(layer.sheet.files.front(), missing);
    });
}

}  // namespace

// These stand beside the structs, in their namespace, for Fields to find.

void describe(Fields& fields, GridSpec& it) {
    fields("count", it.count, kLength);
    if (fields.in || it.byCell()) fields("cell", it.cellPx, kLength);
    fields("margin", it.marginPx, kLength);
    fields("spacing", it.spacingPx, kLength);
}

void describe(Fields& fields, ClipEdit& it) {
    fields("name", it.clip.name);
    fields("replaces", it.replaces);
    fields("frames", it.clip.frames, kIndex);
    std::vector<double> milliseconds;
    milliseconds.reserve(it.clip.durations.size());
    for (const Nanos duration : it.clip.durations)
        milliseconds.push_back(double(duration) / kMillisecond);
    fields("durations_ms", milliseconds, {0.001, 1e7});
    it.clip.durations.clear();
    for (const double duration : milliseconds)
        it.clip.durations.push_back(fromSeconds(duration / 1000));
    fields("direction", it.clip.direction);
    fields("repeats", it.clip.repeats, kIndex);
}

void describe(Fields& fields, PathPoint& it) {
    fields("at", it.positionPx);
    fields("depth", it.depth);
    fields("scale", it.scale, {kMinPathScale, 10'000});
    fields("color", it.color);
}

void describe(Fields& fields, Values& it) {
    if (fields.in) {
        for (const auto& [name, json] : fields.in->members())
            it[name] = readValue(fields, name, json);
    } else {
        for (const auto& [name, value] : it)
            fields.out.add(name, valueToJson(value, fields.folder));
    }
}

static void describe(Fields& fields, Layer& it) {
    fields("id", it.id, kId);
    fields("name", it.name);
    passProperties(fields, Property::Owner::Layer, {nullptr, &it, nullptr});
    fields.expect(!it.sheet.files.empty(), "given a sheet with a file");
    fields.expect(it.shape.path.size() <= kMaxPathPoints,
                  fmt::format("given a path of {} points at most", kMaxPathPoints));
}

static void describe(Fields& fields, Instance& it) {
    fields("id", it.id, kId);
    fields("name", it.name);
    describeTemplateName(fields, it.templateName);
    passProperties(fields, Property::Owner::Instance, {nullptr, nullptr, &it});
}

static void describe(Fields& fields, Document& it) {
    int version = kVersion;
    fields("zoetrope", version);
    passProperties(fields, Property::Owner::Canvas, {&it.canvas, nullptr, nullptr});
    fields("layers", it.layers);
    fields("instances", it.instances);
    std::vector<NamedTemplate> templates;
    templates.reserve(it.templates.size());
    for (const auto& [name, own] : it.templates) templates.push_back({name, own});
    fields("templates", templates);
    for (NamedTemplate& named : templates) it.templates[named.name] = std::move(named.own);
}

Json documentToJson(const Document& document, const Path& folder) {
    std::string unused;
    Document copy = document;
    return Fields{.folder = folder, .error = unused}.child(nullptr, "", copy);
}

Result<Document> documentFromJson(const Json& json, const Path& folder) {
    const auto version = json["zoetrope"].integer();
    if (!version || *version < 1) return fail("this is not a Zoetrope document");
    if (*version > kVersion) {
        return fail("it has format version {}, and this Zoetrope reads up to {}; use a newer one",
                    *version, kVersion);
    }
    if (json["layers"].items().size() > kMaxLayers ||
        json["instances"].items().size() > 10 * kMaxLayers) {
        return fail("a document may have {} layers and {} instances at most", kMaxLayers,
                    10 * kMaxLayers);
    }
    Document document;
    std::string error;
    Fields{.folder = folder, .error = error}.child(&json, "", document);
    if (!error.empty()) return fail(Error{error});

    std::set<int> instanceIds;
    std::set<int> layerIds;
    for (const Instance& instance : document.instances) {
        if (!instanceIds.insert(instance.id).second)
            return fail("two instances have the id {}", instance.id);
    }
    for (const Layer& layer : document.layers) {
        if (!layerIds.insert(layer.id).second) return fail("two layers have the id {}", layer.id);
        if (!instanceIds.contains(layer.instanceId)) {
            return fail("layer '{}' uses instance {}, which is not there", layer.name,
                        layer.instanceId);
        }
    }
    return document;
}

Result<void> saveDocument(const Document& document, const Path& path) {
    return writeFile(path, documentToJson(document, folderOf(path)).dump());
}

Result<Document> loadDocument(const Path& path) {
    TRY_ASSIGN(const std::string text, readTextFile(path));
    if (trim(text).empty()) return fail("{}: the file is empty", path.string());
    const auto json = Json::parse(text);
    auto document = json ? documentFromJson(*json, folderOf(path)) : fail(json.error());
    // Saving through a link to a document, 0.2.0 counted from the link's folder.
    if (document && !findsItsSheets(*document) &&
        folderOf(path) != absolutePath(path).parent_path()) {
        auto other = documentFromJson(*json, absolutePath(path).parent_path());
        if (other && findsItsSheets(*other)) return other;
    }
    if (!document) return failIn(path.string(), document.error());
    return document;
}

Result<Document> openDocument(const std::vector<Path>& files, bool asBareImage) {
    if (files.size() == 1 && extensionOf(files[0]) == kDocumentExtension)
        return loadDocument(files[0]);
    auto descriptor =
        files.size() == 1 && !asBareImage ? findDescriptorFor(files[0]) : std::nullopt;
    // An image that is chosen together with its descriptor is one sheet, not two files.
    for (size_t i = 0; files.size() == 2 && i < 2; ++i) {
        const auto beside = findDescriptorFor(files[i]);
        if (beside && absolutePath(*beside) == absolutePath(files[1 - i])) descriptor = beside;
    }
    Document document;
    document.addLayer(descriptor ? std::vector{*descriptor} : files);
    return document;
}

}  // namespace zoetrope
