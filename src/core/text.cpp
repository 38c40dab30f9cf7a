#include "core/text.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>

#include "core/ascii.h"

namespace zoetrope {
namespace {

// Removes the digits at the front of `text`, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    const size_t start = std::min(text.find_first_not_of('0'), end);
    const std::string_view digits = text.substr(start, end - start);
    text.remove_prefix(end);
    return digits;
}

}  // namespace

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return {};
    return value;
}

std::optional<int> parseInteger(std::string_view text) {
    const auto value = parseNumber(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) > INT_MAX) return {};
    return int(*value);
}

std::optional<std::vector<double>> parseNumbers(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, separator)) {
        const auto number = parseNumber(part);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

double widen(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(0);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::pair<std::string_view, std::string_view> splitWord(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    return {word, trim(text.substr(word.size()))};
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data()) joined += separator;
        joined += part;
    }
    return joined;
}

std::string withLineFeeds(std::string text) {
    for (size_t at = text.find('\r'); at != text.npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';
    }
    return text;
}

std::string andMore(size_t count) {
    return count > 1 ? fmt::format(" and {} more", count - 1) : "";
}

bool isAmong(std::string_view word, std::string_view words) {
    for (size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        const size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = toUpper(text[0]);
    return text;
}

std::string camelCase(std::string_view snake) {
    std::string camel;
    for (const std::string_view word : split(snake, '_'))
        camel += camel.empty() ? std::string(word) : capitalised(std::string(word));
    return camel;
}

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), toLower);
    return lowered;
}

bool naturalLess(std::string_view a, std::string_view b) {
    const bool tieBreak = a < b;
    while (!a.empty() && !b.empty()) {
        if (isDigit(a[0]) && isDigit(b[0])) {
            const std::string_view x = takeNumber(a);
            const std::string_view y = takeNumber(b);
            if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (toLower(a[0]) != toLower(b[0])) {
            return std::uint8_t(toLower(a[0])) < std::uint8_t(toLower(b[0]));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? tieBreak : a.empty();
}

}  // namespace zoetrope
