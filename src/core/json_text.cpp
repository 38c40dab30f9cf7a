// Json to and from text. The only file that includes nlohmann/json, which is slow to compile.
#include <nlohmann/json.hpp>

#include "core/json.h"
#include "core/limits.h"

namespace zoetrope {
namespace {

class Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    Json root;
    std::string error;

    bool null() override { return put({}); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return put(double(value)); }
    bool number_float(double value, const std::string&) override { return put(value); }
    bool string(std::string& value) override { return put(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(size_t) override { return open(Json::Object()); }
    bool start_array(size_t) override { return open(Json::Array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(std::string& name) override {
        open_.back().first = std::move(name);
        return true;
    }
    bool parse_error(size_t, const std::string&, const nlohmann::json::exception& cause) override {
        const std::string_view what = cause.what();
        error = what.substr(what.find(' ') + 1, 200);  // Past the library's own error code.
        return false;
    }

private:
    bool put(Json value) {
        if (open_.empty()) {
            root = std::move(value);
        } else if (auto& [name, parent] = open_.back(); parent.isObject()) {
            parent.add(std::move(name), std::move(value));
        } else {
            parent.push(std::move(value));
        }
        return true;
    }
    bool open(Json container) {
        open_.emplace_back("", std::move(container));
        if (open_.size() > kMaxNesting) error = fmt::format("nested over {} deep", kMaxNesting);
        return error.empty();
    }
    bool close() {
        Json done = std::move(open_.back().second);
        open_.pop_back();
        return put(std::move(done));
    }

    Json::Object open_;  // The containers being filled, each with the key of its next member.
};

std::string quote(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string Json::write(const std::string& indent) const {
    constexpr size_t kShortLine = 84;
    if (const auto* flag = std::get_if<bool>(&value_)) return *flag ? "true" : "false";
    if (isString()) return quote(*text());
    if (!isArray() && !isObject()) return text().value_or("null");

    const std::string inner = indent + "  ";
    std::vector<std::string> parts;
    for (const Json& item : items()) parts.push_back(item.write(inner));
    for (const auto& [key, value] : members()) {
        parts.push_back(quote(key) + ": " + value.write(inner));
    }
    size_t width = indent.size();
    for (const std::string& part : parts) width += part.size() + 2;
    const bool oneLine = width <= kShortLine;

    std::string out = isArray() ? "[" : "{";
    for (const std::string& part : parts) {
        if (&part != parts.data()) out += oneLine ? ", " : ",";
        if (!oneLine) out += "\n" + inner;
        out += part;
    }
    if (!oneLine) out += "\n" + indent;
    return out + (isArray() ? "]" : "}");
}

Result<Json> Json::parse(std::string_view text) {
    Builder builder;
    if (!nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, true,
                                   /*ignore_comments=*/true)) {
        return fail("broken JSON: {}", builder.error);
    }
    return std::move(builder.root);
}

std::string Json::dump() const {
    return write("") + "\n";
}

}  // namespace zoetrope
