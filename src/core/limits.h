// The largest input that is accepted. docs/formats.md states these to users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace zoetrope {

constexpr int kMaxImageSidePx = 262'144;             // Long strips pass any GPU's limit.
constexpr std::int64_t kMaxTotalPixels = 1LL << 29;  // All pages or frames of one sheet: 2 GiB.
constexpr int kMaxCanvasSidePx = 16'384;
constexpr int kMaxFrames = 262'144;
constexpr std::size_t kMaxOutlineTriangles = 4096;  // Of one frame; packers use a few dozen.
constexpr int kMaxNesting = 64;
constexpr int kMaxJpegScans = 500;  // Writers use about ten, and each walks the whole image.
constexpr std::size_t kMaxFileBytes = std::size_t{1} << 31;
constexpr std::size_t kMaxTextBytes = std::size_t{1} << 27;

}  // namespace zoetrope
