#include "ui/gui/fonts.h"

#include <algorithm>
#include <cmath>

#include "core/embedded.h"
#include "ui/gui/icons.h"
#include "ui/gui/imgui_compat.h"

namespace zoetrope {
namespace {

// First and last of each: Latin-1, punctuation, arrows and the minus sign.
constexpr ImWchar kUsualRanges[] = {0x20, 0xFF, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212};
// Keeps the atlas within a texture: 4,000 letters of the usual size, and fewer of larger ones.
constexpr float kMostRareAreaPx = 1024 * 1024;

ImFont* addFile(ImFontAtlas& atlas, std::string_view name, ImFontConfig config, float heightPx,
                const ImWchar* ranges) {
    const std::string_view bytes = *embeddedFile(name);
    config.FontDataOwnedByAtlas = false;
    return atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), int(bytes.size()), heightPx,
                                      &config, ranges);
}

}  // namespace

Fonts::Fonts(float scale) {
    ImFontGlyphRangesBuilder icons;
    for (const char* text : icon::kAll) icons.AddText(text);
    icons.BuildRanges(&iconRanges_);
    atlas_.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    startAt(scale);
    if (!compat::bakesFonts()) faces_.push_back({Font::Code, usualHeightPx(Font::Code)});
    bake();
}

float Fonts::usualHeightPx(Font font) const {
    return std::round(scale_ * (font == Font::Code ? 17 : theme::kTextPoints));
}

ImFont* Fonts::find(Font font, float heightPx) {
    // Three sizes to the octave, so that a zoom bakes few and none is stretched far.
    const float usual = usualHeightPx(font);
    const float thirds = std::clamp(std::round(3 * std::log2(heightPx / usual)), -3.0f, 5.0f);
    const float wanted = std::round(usual * std::exp2(thirds / 3));
    const auto distance = [&](const Face& face) {
        return !face.baked ? 1e6f
                           : (face.font == font ? 0 : 1e3f) + std::abs(face.heightPx - wanted);
    };
    const auto isWanted = [&](const Face& it) { return it.font == font && it.heightPx == wanted; };
    if (compat::bakesFonts() && std::ranges::none_of(faces_, isWanted)) {
        faces_.push_back({font, wanted});
        incomplete_ = true;
    }
    return std::ranges::min(faces_, {}, distance).baked;
}

void Fonts::ask(ImFont* font, std::string_view text) {
    const std::vector<ImWchar> missing = compat::missingLetters(font, text);
    if (missing.empty()) return;
    const auto face = std::ranges::find(faces_, font, &Face::baked);
    if (face == faces_.end()) return;
    const auto most = size_t(kMostRareAreaPx / (face->heightPx * face->heightPx));
    for (const ImWchar letter : missing) {
        if (face->rareLetters.size() < most) incomplete_ |= face->rareLetters.insert(letter).second;
    }
}

bool Fonts::refresh(float scale) {
    if (!compat::bakesFonts()) scale_ = scale;
    if (scale != scale_) startAt(scale);
    if (!incomplete()) return false;
    atlas_.Clear();
    bake();
    return true;
}

void Fonts::startAt(float scale) {
    scale_ = scale;
    incomplete_ = true;
    faces_ = {{Font::Text, usualHeightPx(Font::Text)}, {Font::Bold, usualHeightPx(Font::Bold)}};
}

void Fonts::add(Face& face) {
    constexpr std::array kFiles{"fonts/text", "fonts/bold", "fonts/code"};
    ImFontConfig text;
    text.OversampleH = face.heightPx < 24 ? 2 : 1;
    text.RasterizerMultiply = 1.15f;  // Light text on dark looks thin without gamma.
    compat::leaveRoomForIcons(text);
    face.ranges.assign(std::begin(kUsualRanges), std::end(kUsualRanges));
    for (const ImWchar letter : face.rareLetters) face.ranges.insert(face.ranges.end(), 2, letter);
    face.ranges.push_back(0);
    face.baked = addFile(atlas_, kFiles[int(face.font)], text, face.heightPx, face.ranges.data());
    text.MergeMode = true;
    if (!face.rareLetters.empty() || !compat::bakesFonts())
        addFile(atlas_, "fonts/east_asian", text, face.heightPx, face.ranges.data());
    if (face.font == Font::Code) return;

    ImFontConfig icons;
    icons.MergeMode = true;
    icons.OversampleH = 1;
    icons.PixelSnapH = true;
    icons.GlyphOffset.y = std::round(face.heightPx / 4);
    addFile(atlas_, "fonts/icons", icons, std::round(face.heightPx * 1.125f), iconRanges_.Data);
}

void Fonts::bake() {
    for (Face& face : faces_) add(face);
    compat::bake(atlas_);
    incomplete_ = false;
}

}  // namespace zoetrope
