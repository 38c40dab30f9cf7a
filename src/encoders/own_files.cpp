#include "encoders/own_files.h"

#include <libdeflate.h>

#include <algorithm>

#include "core/bytes.h"
#include "core/digest.h"
#include "core/image.h"
#include "core/inflate.h"
#include "encoders/png.h"

namespace zoetrope {
namespace {

constexpr size_t kChunkFrameBytes = 12;  // A chunk's length, type and checksum.

// The type's letter case marks it private and unsafe to copy, so editors drop it.
std::string signatureOf(std::string_view chunksBefore) {
    return pngChunk("zoEX",
                    bigEndian(libdeflate_crc32(0, chunksBefore.data(), chunksBefore.size()), 4));
}

bool isSignedPng(std::string_view png) {
    const size_t tailBytes = signatureOf({}).size() + kChunkFrameBytes;
    if (png.size() < tailBytes) return false;
    const std::string_view before = png.substr(0, png.size() - tailBytes);
    return png.substr(before.size()).starts_with(signatureOf(before));
}

// 0.2.0 wrote a header and one IDAT, marked as packed fast, with no filter or Paeth on every row.
// Editors pack harder, choose a filter for each row, or add chunks.
bool isFrameOf020(std::string_view png) {
    const size_t headerBytes = pngHeader({1, 1}, {}).size();
    if (png.size() < headerBytes + 2 * kChunkFrameBytes) return false;
    ByteReader size(png, std::endian::big, 16);
    const std::int64_t width = size.u32();
    const std::int64_t height = size.u32();
    const std::string_view data =
        png.substr(headerBytes + 8, png.size() - headerBytes - 2 * kChunkFrameBytes);
    if (!checkImageSize(width, height) || !data.starts_with("\x78\x5E") ||
        png != pngHeader({width, height}, {}) + pngChunk("IDAT", data) + pngChunk("IEND", {}))
        return false;

    const size_t rowBytes = 1 + width * sizeof(Rgba);
    std::vector<std::uint8_t> rows(rowBytes * height);
    if (inflate(data, rows) != rows.size()) return false;
    constexpr int kNoFilter = 0, kPaeth = 4;
    for (size_t at = 0; at < rows.size(); at += rowBytes) {
        if (rows[at] != rows[0]) return false;
    }
    return rows[0] == kNoFilter || rows[0] == kPaeth;
}

Json without(const Json& object, std::string_view key) {
    Json::Object members = object.members();
    std::erase_if(members, [&](const auto& member) { return member.first == key; });
    return members;
}

// Its members are counted, since users add pivots, tags and data of their own.
bool isDescriptorOf020(const Json& json, const Path& file) {
    const Json& meta = json["meta"];
    const auto isUntouched = [](const Json& frame) { return frame.members().size() == 7; };
    return meta["app"].text() == "Zoetrope" && json.members().size() == 2 &&
           meta.members().size() == 6 && meta["frameTags"].items().size() == 1 &&
           std::ranges::all_of(json["frames"].items(), isUntouched) &&
           !changedAfter(file, file.parent_path() / meta["image"].text().value_or(""));
}

}  // namespace

std::string signedPng(std::string png) {
    const size_t endAt = png.size() - kChunkFrameBytes;
    return png.insert(endAt, signatureOf(std::string_view(png).substr(0, endAt)));
}

Json signedDescriptor(Json descriptor, Json meta) {
    meta.add("checksum", digestOf(descriptor.dump() + meta.dump()));
    return descriptor.add("meta", std::move(meta));
}

bool isAsExported(const Path& file) {
    if (extensionOf(file) == ".png") {
        const std::string png = readFile(file).value_or("");
        return isSignedPng(png) || isFrameOf020(png);
    }
    const Json json = readTextFile(file).and_then(Json::parse).value_or(Json());
    return json == signedDescriptor(without(json, "meta"), without(json["meta"], "checksum")) ||
           isDescriptorOf020(json, file);
}

}  // namespace zoetrope
