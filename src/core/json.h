// A JSON value that keeps keys in file order, repeats included, since key order is frame order.
// nlohmann/json parses into it; its own ordered type takes quadratic time on large atlases.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/result.h"

namespace zoetrope {

class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;

    Json();
    Json(bool value);
    Json(int value);
    Json(float value);
    Json(double value);
    Json(const char* value);
    Json(std::string_view value);
    Json(std::string value);
    Json(Array value);
    Json(Object value);
    Json(const Json&);
    Json(Json&&) noexcept;
    Json& operator=(const Json&);
    Json& operator=(Json&&) noexcept;
    ~Json();

    // The error gives the line and column, but not the file.
    [[nodiscard]] static Result<Json> parse(std::string_view text);
    // Indented, with short lists and objects on one line, so that it reads and diffs well.
    [[nodiscard]] std::string dump() const;

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] bool isString() const;
    [[nodiscard]] bool isArray() const;
    [[nodiscard]] bool isObject() const;

    // Tools write "12" for 12 and "true" or 1 for true, so these take either.
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] std::optional<int> integer() const;
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<std::string> text() const;
    // Empty where the value is of another kind.
    [[nodiscard]] const Array& items() const;
    [[nodiscard]] const Object& members() const;
    // The first member of that name, or null. Takes linear time.
    [[nodiscard]] const Json& operator[](std::string_view key) const;

    // Appends a member to an object, or an item to an array; null becomes one first.
    Json& add(std::string key, Json value);
    Json& push(Json value);

    bool operator==(const Json&) const;

private:
    [[nodiscard]] std::string write(const std::string& indent) const;

    std::variant<std::monostate, bool, double, std::string, Array, Object> value_;
};

}  // namespace zoetrope
