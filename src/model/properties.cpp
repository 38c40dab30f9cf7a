#include "model/properties.h"

#include <algorithm>
#include <span>
#include <stdexcept>

#include "core/limits.h"

namespace zoetrope {
namespace {

using Type = Property::Type;

// clang-format off
template <typename T> constexpr Type kTypeOf = std::is_enum_v<T> ? Type::Choice : std::is_floating_point_v<T> ? Type::Number : Type::Other;
template <typename T> constexpr Type kTypeOf<std::optional<T>> = kTypeOf<T>;
template <typename T> constexpr Type kTypeOf<glm::vec<2, T>> = Type::Pair;
template <> constexpr Type kTypeOf<glm::ivec2> = Type::Size;
template <> constexpr Type kTypeOf<glm::bvec2> = Type::Axes;
template <> constexpr Type kTypeOf<bool> = Type::Flag;
template <> constexpr Type kTypeOf<int> = Type::Whole;
template <> constexpr Type kTypeOf<Rgba> = Type::Color;
template <> constexpr Type kTypeOf<std::string> = Type::Text;
template <> constexpr Type kTypeOf<std::vector<std::string>> = Type::Names;
// clang-format on

template <typename T>
Json toJson(T value) {
    std::string unused;
    return Fields{.folder = {}, .error = unused}.child(nullptr, "", value);
}

template <typename T>
Property::Storage storageLike(const T& initial) {
    Property::Storage storage{.type = kTypeOf<T>, .initial = toJson(initial)};
    if constexpr (std::is_enum_v<T>) {
        for (const char* name : namesOf(initial)) storage.choices.emplace_back(name);
    }
    return storage;
}

// For a setting that C++ reads: a member of an owner, or a member of such a member.
template <typename Owner, typename Outer, typename... Inner>
Property::Storage in(Outer Owner::* outer, Inner... inner) {
    const auto reach = [=](Owner& owner) -> auto& { return ((owner.*outer).*....*inner); };
    Owner fresh;
    Property::Storage storage = storageLike(reach(fresh));
    storage.owner = std::is_same_v<Owner, Canvas>  ? Property::Owner::Canvas
                    : std::is_same_v<Owner, Layer> ? Property::Owner::Layer
                                                   : Property::Owner::Instance;
    storage.pass = [=](Fields& fields, const Property& row, Owners owners) {
        fields(row.member(), reach(*std::get<Owner*>(owners)), row.limits);
    };
    return storage;
}

// For a layer's setting that only the shader reads: a flag, number, pair or colour.
template <typename T>
Property::Storage inUniform(std::string uniform, T initial) {
    Property::Storage storage = storageLike(initial);
    storage.uniform = std::move(uniform);
    storage.pass = [=](Fields& fields, const Property& row, Owners owners) {
        auto& values = std::get<Layer*>(owners)->shaderValues;
        if (fields.in) {
            T value = initial;
            fields(row.member(), value, row.limits);
            values.erase(row.name);
            if (value != initial) values.emplace(row.name, toJson(value));
        } else if (values.contains(row.name)) {
            fields.out.add(row.member(), values.at(row.name));
        }
    };
    return storage;
}

std::vector<Property> makeTable() {
    constexpr Bounds kAny{-kMaxCoordinate, kMaxCoordinate};
    constexpr Bounds kScale{0.0001, 10'000};
    constexpr auto kSheet = &Layer::sheet;
    constexpr auto kPlayback = &Layer::playback;
    constexpr auto kScroll = &Layer::scroll;
    constexpr auto kPlace = &Layer::placement;
    constexpr auto kShape = &Layer::shape;
    constexpr auto kState = &Instance::state;
    // clang-format off
    return {
        {"visible", in(&Layer::visible)},
        {"instance", in(&Layer::instanceId), {0, kMaxId}},

        {"sheet.files", in(kSheet, &SheetSource::files)},
        {"sheet.grid", in(kSheet, &SheetSource::grid)},
        {"sheet.order", in(kSheet, &SheetSource::order), {}, "--order", "", "How the cells are counted.",
         {.section = "Sheet", .label = "Order", .titles = {"Across, then down", "Down, then across", "Across, from the bottom"}, .custom = true}},
        {"sheet.key", in(kSheet, &SheetSource::key), {}, "--key", "COLOR", "A colour to treat as transparent.",
         {.section = "Sheet", .label = "Key", .custom = true}},
        {"sheet.premultiplied", in(kSheet, &SheetSource::premultiplied), {}, "--premultiplied", "", "The file's colours are already multiplied by alpha. Try it if edges look dark.",
         {"Sheet", "Premultiplied"}},
        {"sheet.clips", in(kSheet, &SheetSource::clips)},

        {"playback.clip", in(kPlayback, &Playback::clip), {}, "--clip", "NAME", "The clip to play, if not the first.", {"Playback"}},
        {"playback.frame", in(kPlayback, &Playback::heldFrame), {}, "--frame", "NAME", "Holds one frame. A grid's are named 0, 1, ...", {"Playback"}},
        {"playback.first", in(kPlayback, &Playback::first), {0, kMaxFrames}, "--first", "N", "The frame to start at, from 0.",
         {.section = "Playback", .label = "First", .custom = true}},
        {"playback.frames", in(kPlayback, &Playback::count), {1, kMaxFrames}, "--frames", "N", "How many frames to play.",
         {.section = "Playback", .label = "Count", .custom = true}},
        {"playback.fps", in(kPlayback, &Playback::fps), {-kMaxFps, kMaxFps}, "--fps", "N", "Frames a second; unless set, the file's own timing or 12. Below 0 it plays backwards.",
         {.section = "Playback", .label = "Speed", .unit = "fps", .track = {-60, 60}, .decimals = 0, .curve = 1.3, .custom = true}},
        {"playback.speed", in(kPlayback, &Playback::speed), {-kMaxSpeed, kMaxSpeed}, "--speed", "N", "Multiplies the rate, keeping uneven durations: 0.2 plays at a fifth of the speed.",
         {.section = "Playback", .label = "Factor", .unit = "×", .track = {0, 4}, .curve = 2}},
        {"playback.play", in(kPlayback, &Playback::mode), {}, "--play", "", "What happens at the clip's end.",
         {.section = "Playback", .label = "Mode", .titles = {"Loop", "Once", "Ping-pong"}}},

        {"scroll.on", in(kScroll, &Scroll::on)},
        {"scroll.speed", in(kScroll, &Scroll::speed), kAny, "--scroll", "U,V", "Slides the picture inside its frame, U to the left and V up, in frames a second.",
         {.section = "Scroll", .label = "Scroll", .unit = "/s", .track = {-2, 2}, .curve = 1.6, .custom = true}},
        {"scroll.tiling", in(kScroll, &Scroll::tiling), kAny, "--tiling", "X,Y", "Repeats of the frame, across and down.",
         {"Scroll", "Tiling", "×"}},
        {"scroll.offset", in(kScroll, &Scroll::offset), kAny, "--offset", "U,V", "A fixed shift, in frames, that adds to the scroll.",
         {.section = "Scroll", .label = "Offset", .step = 0.005f}},

        {"filter", in(&Layer::filter), {}, "--filter", "", "Nearest keeps hard pixels and Linear blurs them. Sharp keeps them, with clean edges at any zoom or angle.",
         {"Picture", "Filter"}},
        {"opacity", inUniform("u_layerOpacity", 1.0f), {0, 1}, "--opacity", "N", "Fades this layer alone. Cutout tests it against the cutoff, and Opaque ignores it.",
         {"Picture", "Opacity"}},
        {"frame_blend", in(&Layer::frameBlend), {}, "--frame-blend", "", "A fade mixes each frame with the next. Motion also slides them along a map of motion vectors, which leaves no ghosts.",
         {.section = "Between frames", .label = "Blending", .titles = {"None", "Fade", "Motion"}, .custom = true}},

        {"place.offset", in(kPlace, &Placement::offsetPx), kAny, "", "", "Right and down. With several layers, drag one in the preview.",
         {.section = "Place", .label = "Offset", .unit = "px", .decimals = 1, .step = 0.5f}},
        {"place.depth", in(kPlace, &Placement::depth), kAny, "--depth", "PX", "Away from the viewer: for drawing order, fog and point lights.",
         {"Place", "Depth", "px", {-200, 200}, 0}},
        {"place.scale", in(kPlace, &Placement::scale), kScale, "", "", "Across and down.",
         {"Place", "Scale"}},
        {"place.flip", in(kPlace, &Placement::flip), {}, "--flip", "x|y|xy", "Mirrors the sprite.",
         {"Picture", "Flip"}},
        {"place.rotate", in(kPlace, &Placement::rotationDegrees), kAny, "--rotate", "DEGREES", "Turns the sprite clockwise, after the flip.",
         {"Picture", "Rotation", "°", {-180, 180}, 0}},

        {"shape.kind", in(kShape, &LayerShape::kind), {}, "--shape", "NAME", "What the frames are drawn on, such as ribbon, crowd or scatter.", {"Shape"}},
        {"shape.path", in(kShape, &LayerShape::path)},
        {"shape.smooth", in(kShape, &LayerShape::smooth), {}, "--smooth", "", "Joins the path's points by a curve.",
         {"Path"}},
        {"shape.crowd", in(kShape, &LayerShape::crowd)},
        {"shape.crowd_clips", in(kShape, &LayerShape::crowdClips), {}, "--crowd-clips", "A,B,...", "The clips that members choose among. Each keeps one.", {"Crowd"}},
        {"shape.scatter", in(kShape, &LayerShape::scatterCount), {1, kMaxScatter}, "--scatter", "N", "How many sprites to strew at random places, up to a million.",
         {"Scatter", "Count", "", {1, 100'000}, 0, 4}},
        {"shape.sprite_size", in(kShape, &LayerShape::scatterSizePx), {0, kMaxImageSidePx}, "--sprite-size", "PX", "The height of a scattered sprite, if not the frame's own.",
         {.section = "Scatter", .label = "Height", .custom = true}},

        {"canvas.size", in(&Canvas::sizePx), {1, kMaxCanvasSidePx}, "--size", "WxH", "The picture's width and height; unless set, just enough for each layer's frame.",
         {.section = "Canvas", .label = "Size", .unit = "px", .step = 1, .custom = true}},
        {"canvas.scale", in(&Canvas::scale), kScale},
        {"canvas.background", in(&Canvas::background), {}, "--background", "COLOR", "A colour behind the layers. It is part of the picture, so exports have it too.",
         {"Canvas", "Background"}},

        {"values", in(&Instance::values)},
        {"blend", in(kState, &RenderState::blend), {}, "--blend", "", "How the layer is combined with what is behind it.",
         {"Render state", "Blend"}},
        {"queue", in(kState, &RenderState::queue), {}, "--queue", "", "Earlier queues draw first, whatever the layers' order.",
         {"Render state", "Queue"}},
        {"queue_offset", in(kState, &RenderState::queueOffset), kAny, "--queue-offset", "N", "Higher draws later. Queues lie 1000 apart.",
         {"Render state", "Queue offset", "", {-100, 100}}},
    };
    // clang-format on
}

std::string_view groupOf(const Property& row) {
    const size_t dot = row.name.find('.');
    return std::string_view(row.name).substr(0, dot == std::string::npos ? 0 : dot);
}

// The rows that make one object in the file.
struct Group {
    std::span<const Property> rows;
    Owners owners;
};

void describe(Fields& fields, Group& group) {
    for (const Property& row : group.rows) row.storage.pass(fields, row, group.owners);
}

}  // namespace

std::string Property::keyName() const {
    if (help.empty()) return {};
    if (storage.owner == Owner::Canvas) return name;
    return "layer." + (groupOf(*this) == "place" ? member() : name);
}

Json Property::get(ConstOwners owners) const {
    std::string unused;
    Fields fields{.folder = {}, .error = unused};
    // A pass that writes the file changes nothing.
    const auto [canvas, layer, instance] = owners;
    storage.pass(
        fields, *this,
        {const_cast<Canvas*>(canvas), const_cast<Layer*>(layer), const_cast<Instance*>(instance)});
    return fields.out.isNull() ? storage.initial : fields.out[member()];
}

Result<void> Property::set(Owners owners, const Json& value) const {
    const Json object = Json().add(member(), value);
    std::string error;
    Fields fields{.in = &object, .folder = {}, .error = error};
    storage.pass(fields, *this, owners);
    if (!error.empty()) return fail(Error{error});
    return {};
}

const std::vector<Property>& properties() {
    static const std::vector<Property> kTable = makeTable();
    return kTable;
}

const Property& property(std::string_view name) {
    const auto found = std::ranges::find(properties(), name, &Property::name);
    if (found == properties().end()) throw std::logic_error(fmt::format("no property {}", name));
    return *found;
}

void passProperties(Fields& fields, Property::Owner owner, Owners owners) {
    for (auto first = properties().begin(); first != properties().end();) {
        const auto end = std::find_if(first, properties().end(), [&](const Property& row) {
            return groupOf(row) != groupOf(*first) || row.storage.owner != first->storage.owner;
        });
        Group group{{first, end}, owners};
        if (first->storage.owner == owner && groupOf(*first).empty()) {
            describe(fields, group);
        } else if (first->storage.owner == owner) {
            fields(std::string(groupOf(*first)), group);
        }
        first = end;
    }
}

glm::vec4 uniformValue(const Property& property, const Layer& layer) {
    const auto own = layer.shaderValues.find(property.name);
    const Json& value = own == layer.shaderValues.end() ? property.storage.initial : own->second;
    switch (property.storage.type) {
        case Type::Flag: return {*value.boolean(), 0, 0, 0};
        case Type::Pair: return {*value.items()[0].number(), *value.items()[1].number(), 0, 0};
        case Type::Color: return toFloats(*parseColor(*value.text()));
        default: return {*value.number(), 0, 0, 0};
    }
}

}  // namespace zoetrope
