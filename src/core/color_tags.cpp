#include "core/color_tags.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

namespace zoetrope {
namespace {

using namespace std::string_view_literals;

constexpr size_t kProfileHeaderBytes = 128;

// Big-endian, as in both ICC profiles and PNG. Bytes past the end count as 0.
std::uint32_t numberAt(std::string_view bytes, size_t at, size_t size = 4) {
    std::uint32_t value = 0;
    for (size_t i = at; i < at + size; ++i)
        value = value << 8 | (i < bytes.size() ? std::uint8_t(bytes[i]) : 0);
    return value;
}

double fixedPointAt(std::string_view bytes, size_t at) {
    return std::int32_t(numberAt(bytes, at)) / 65536.0;
}

std::string_view from(std::string_view bytes, size_t at) {
    return bytes.substr(std::min(at, bytes.size()));
}

// Empty if the profile's table (ICC.1, 7.3) lacks it.
std::string_view findTag(std::string_view profile, std::string_view name) {
    constexpr size_t kEntryBytes = 12;
    std::string_view entries = from(profile, kProfileHeaderBytes + 4);
    entries = entries.substr(0, numberAt(profile, kProfileHeaderBytes) * kEntryBytes);
    for (; !entries.empty(); entries = from(entries, kEntryBytes)) {
        if (entries.starts_with(name))
            return from(profile, numberAt(entries, 4)).substr(0, numberAt(entries, 8));
    }
    return {};
}

// The light that a stored value from 0 to 1 stands for, by a curveType or a parametricCurveType.
double lightOf(std::string_view curve, double value) {
    constexpr size_t kValuesAt = 12;
    if (curve.starts_with("curv")) {
        const size_t count = numberAt(curve, 8);
        const auto entry = [&](size_t i) { return double(numberAt(curve, kValuesAt + 2 * i, 2)); };
        if (count <= 1) return count == 0 ? value : std::pow(value, entry(0) / 256);
        const double place = value * double(count - 1);
        const auto below = size_t(place);
        return std::lerp(entry(below), entry(below + 1), place - double(below)) / 65535;
    }
    const auto term = [&](size_t i) { return fixedPointAt(curve, kValuesAt + 4 * i); };
    const std::uint32_t kind = numberAt(curve, 8, 2);
    if (kind == 0) return std::pow(value, term(0));
    const double power = std::pow(std::max(term(1) * value + term(2), 0.0), term(0));
    if (kind <= 2) return power + (kind == 2 ? term(3) : 0);
    if (value < term(4)) return term(3) * value + (kind == 4 ? term(6) : 0);
    return power + (kind == 4 ? term(5) : 0);
}

// Loose enough for a plain gamma of 2.2, which many writers put for sRGB.
bool isSrgbCurve(std::string_view curve) {
    return std::ranges::all_of(std::array{0.1, 0.25, 0.5, 0.75, 0.9}, [&](double value) {
        return std::abs(lightOf(curve, value) - std::pow((value + 0.055) / 1.055, 2.4)) < 0.012;
    });
}

bool isNamedSrgb(std::string_view profile) {
    const std::string_view name = findTag(profile, "desc");
    if (name.starts_with("desc")) return from(name, 12).starts_with("sRGB");
    return from(name, numberAt(name, 24)).starts_with("\0s\0R\0G\0B"sv);
}

// By what it does, since sRGB profiles go by many names, and "sRGB linear" is not one.
bool isSrgbProfile(std::string_view profile) {
    struct Primary {
        std::string_view colorTag, curveTag;
        std::array<double, 3> xyz;  // Adapted to D50, as in every profile.
    };
    constexpr std::array kPrimaries{Primary{"rXYZ", "rTRC", {0.4361, 0.2225, 0.0139}},
                                    Primary{"gXYZ", "gTRC", {0.3851, 0.7169, 0.0971}},
                                    Primary{"bXYZ", "bTRC", {0.1431, 0.0606, 0.7141}}};
    if (findTag(profile, "rXYZ").empty()) return isNamedSrgb(profile);  // It is made of tables.
    return std::ranges::all_of(kPrimaries, [&](const Primary& primary) {
        const std::string_view color = findTag(profile, primary.colorTag);
        for (size_t i = 0; i < 3; ++i) {
            if (std::abs(fixedPointAt(color, 8 + 4 * i) - primary.xyz[i]) > 0.005) return false;
        }
        return isSrgbCurve(findTag(profile, primary.curveTag));
    });
}

// The numbers of gAMA and cHRM are in 100,000ths.
bool holdsNear(std::string_view body, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers) {
        if (std::abs(numberAt(body, 0) - number) > 1000) return false;
        body = from(body, 4);
    }
    return true;
}

}  // namespace

void ColorTags::setProfile(std::string profile) {
    constexpr size_t kColorSpaceAt = 16;
    if (profile.size() > kProfileHeaderBytes && profile.compare(kColorSpaceAt, 4, "RGB ") == 0)
        iccProfile = std::move(profile);
}

// The tags overrule each other in the order that the PNG specification gives.
bool ColorTags::meansSrgb() const {
    const auto chunk = [&](std::string_view wanted) -> std::optional<std::string_view> {
        for (const auto& [type, body] : pngChunks) {
            if (type == wanted) return body;
        }
        return std::nullopt;
    };
    // In H.273's numbers: BT.709's primaries, sRGB's curve, no matrix and the full range.
    if (const auto codes = chunk("cICP")) return *codes == "\x01\x0D\x00\x01"sv;
    if (!iccProfile.empty()) return isSrgbProfile(iccProfile);
    if (chunk("sRGB")) return true;
    const auto gamma = chunk("gAMA");
    const auto primaries = chunk("cHRM");
    return (!gamma || holdsNear(*gamma, {45455})) &&
           (!primaries ||
            holdsNear(*primaries, {31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000}));
}

}  // namespace zoetrope
