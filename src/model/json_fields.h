// Writes and reads plain structs as JSON from one list of their fields, so the two cannot drift
// apart. A struct takes part through an overload `describe(Fields&, Struct&)` that calls
// `fields("name", member)` for each member, with bounds after it where it is a number.
#pragma once

#include <type_traits>

#include "core/color.h"
#include "core/json.h"
#include "core/names.h"
#include "core/text.h"
#include "platform/files.h"
#include "platform/path_text.h"

namespace zoetrope {

struct Bounds {
    double min = -1e6;
    double max = 1e6;
};

// One pass over a value: reading from `in` where that is set, and otherwise writing to `out`.
class Fields {
public:
    const Json* in = nullptr;
    Json out;
    const Path& folder;
    std::string place;
    std::string& error;  // The first thing that could not be read.

    // Optional members and empty lists are left out, and a missing member keeps its default.
    template <typename T>
    void operator()(const std::string& name, T& member, Bounds bounds = {}) {
        if (in && (*in)[name].isNull()) return;
        Json json = child(in ? &(*in)[name] : nullptr, place.empty() ? name : place + "." + name,
                          member, bounds);
        if (!json.isNull()) out.add(name, std::move(json));
    }

    template <typename T>
    Json child(const Json* json, std::string at, T& member, Bounds bounds = {}) {
        Fields inner{json, {}, folder, std::move(at), error};
        inner.pass(member, bounds);
        return std::move(inner.out);
    }

    void expect(bool holds, std::string_view what) {
        if (!holds && error.empty()) error = fmt::format("{} must be {}", place, what);
    }

private:
    template <typename T>
    void pass(std::optional<T>& value, Bounds bounds) {
        if (in) value.emplace();
        if (value) pass(*value, bounds);
    }

    template <typename T>
    void pass(std::vector<T>& list, Bounds bounds) {
        if (in) {
            expect(in->isArray(), "a list");
            list.resize(in->items().size());
        }
        passItems(list, list.size(), bounds);
    }

    template <typename T>
    void pass(glm::vec<2, T>& pair, Bounds bounds) {
        if (in) expect(in->items().size() == 2, "a list of two");
        passItems(pair, 2, bounds);
    }

    void passItems(auto& items, size_t count, Bounds bounds) {
        for (size_t i = 0; i < count && error.empty(); ++i) {
            Json item = child(in ? &in->items()[i] : nullptr, fmt::format("{}[{}]", place, i),
                              items[i], bounds);
            if (!in) out.push(std::move(item));
        }
    }

    void pass(bool& flag, Bounds) {
        if (in) expect(in->boolean().has_value(), "true or false");
        if (in) flag = in->boolean().value_or(false);
        out = flag;
    }

    void pass(std::string& text, Bounds) {
        if (in) expect(in->text().has_value(), "text");
        if (in) text = in->text().value_or("");
        out = text;
    }

    void pass(Path& path, Bounds bounds) {
        std::string text = pathToText(path, folder);
        pass(text, bounds);
        if (in) path = pathFromText(text, folder);
    }

    void pass(Rgba& color, Bounds bounds) {
        std::string text = formatColor(color);
        pass(text, bounds);
        expect(parseColor(text).has_value(), "a colour such as #ff8000");
        if (in) color = parseColor(text).value_or(color);
    }

    template <typename T>
    void pass(T& value, Bounds bounds) {
        if constexpr (std::is_enum_v<T>) {
            std::string name(nameOf(value));
            pass(name, bounds);
            name = lowerCase(name);
            expect(fromName<T>(name).has_value(), "one of " + choicesOf<T>());
            if (in) value = fromName<T>(name).value_or(value);
        } else if constexpr (std::is_arithmetic_v<T>) {
            if (!in) {
                out = std::conditional_t<std::is_same_v<T, float>, float, double>(value);
                return;
            }
            const double number = in->number().value_or(bounds.min - 1);
            // A bound that a float cannot hold is met by the float nearest to it.
            const bool fits =
                float(number) >= float(bounds.min) && float(number) <= float(bounds.max);
            if (fits) value = T(number);
            expect(fits && (std::is_floating_point_v<T> || double(value) == number),
                   fmt::format("a {}number from {} to {}", std::is_integral_v<T> ? "whole " : "",
                               bounds.min, bounds.max));
        } else {
            if (in) expect(in->isObject(), "an object");
            describe(*this, value);
        }
    }
};

}  // namespace zoetrope
