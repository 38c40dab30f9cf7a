// Files that hold their own pixels. The decoders' errors leave naming the file to the caller.
#pragma once

#include <string_view>

#include "formats/clips.h"
#include "formats/slices.h"

namespace zoetrope {

// An RGB profile takes a few kilobytes, or a few hundred with tables. A larger one is left out.
constexpr size_t kMaxProfileBytes = size_t{4} << 20;

// Whole frames, all of one size. A still image is one of them, without a duration.
struct Pictures {
    std::vector<Image> images;
    std::vector<Nanos> durations;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    int plays = 0;  // How often an animation asks to be played; 0 is for ever.
    ColorTags colorTags;

    void keepProfile(std::string_view profile);
};

// How the text starts that Git LFS leaves in place of a file that was not fetched.
constexpr std::string_view kLfsPointer = "version https://git-lfs";

// Also true of the formats that decodePictures() only names.
[[nodiscard]] bool isPicture(std::string_view bytes);
// By its header alone; 0 for any other file, and for a size that decoding refuses at once.
[[nodiscard]] std::int64_t statedPngPixels(std::string_view bytes);
// Takes the bytes over, so that a large PNG's can be rearranged in place and freed early.
[[nodiscard]] Result<Pictures> decodePictures(std::string bytes);

[[nodiscard]] Result<Pictures> decodePng(std::string bytes);
[[nodiscard]] Result<Pictures> decodeGif(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeWebp(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeAseprite(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeJpeg(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeBmp(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeDds(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodePsd(std::string_view bytes);
[[nodiscard]] Result<Pictures> decodeTga(std::string_view bytes);

[[nodiscard]] Pictures stillPicture(Image image);

// Browsers hold a frame of 10 ms or less for 100 ms, and animations are made to suit them.
[[nodiscard]] constexpr Nanos browserDelay(Nanos stated) {
    return stated <= 10 * kMillisecond ? 100 * kMillisecond : stated;
}

}  // namespace zoetrope
