#include "formats/pictures/aseprite_file.h"

#include <algorithm>

#include "core/bytes.h"
#include "core/limits.h"

namespace zoetrope::aseprite {
namespace {

enum ChunkType {
    kOldPalette = 0x0004,
    kOldSixBitPalette = 0x0011,
    kLayer = 0x2004,
    kCel = 0x2005,
    kColorProfile = 0x2007,
    kTags = 0x2018,
    kPalette = 0x2019,
    kSlice = 0x2022,
    kTileset = 0x2023
};
enum HeaderFlag { kLayersHaveOpacity = 1, kGroupsAreFlattened = 2 };
enum LayerFlag { kVisible = 1, kBackground = 8, kReference = 64 };
enum LayerType { kImageLayer, kGroupLayer, kTilemapLayer };
enum CelType { kRawCel, kLinkedCel, kCompressedCel, kTilemapCel };
constexpr int kFrameMagic = 0xF1FA;
constexpr int kTilesAreInside = 2;

// Frames and chunks start with a size that counts its own four bytes.
ByteReader takeRecord(ByteReader& from) {
    return {from.take(std::uint64_t{from.u32()} - 4), std::endian::little};
}

std::string_view takeString(ByteReader& from) {
    return from.take(from.u16());
}

class Reader {
public:
    Result<File> read(std::string_view bytes) {
        ByteReader in(bytes, std::endian::little, 6);
        const int frameCount = in.u16();
        file_.sizePx = {in.u16(), in.u16()};
        const int depth = in.u16();
        flags_ = in.u32();
        const int usualMs = in.u16();
        in.take(8);
        file_.clearIndex = in.u8();
        in.take(99);
        if (in.overran() || frameCount == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            return fail(kDamaged);
        }
        file_.pixelBytes = depth / 8;
        TRY(checkImageSize(file_.sizePx.x, file_.sizePx.y, frameCount));
        for (int i = 0; i < frameCount; ++i) TRY(readFrame(takeRecord(in), usualMs));
        return std::move(file_);
    }

private:
    Result<void> readFrame(ByteReader in, int usualMs) {
        if (in.u16() != kFrameMagic) return fail(kDamaged);
        const std::uint32_t shortCount = in.u16();
        const int durationMs = in.u16();
        in.take(2);
        const std::uint32_t longCount = in.u32();
        if (in.overran()) return fail(kDamaged);
        file_.frames.push_back(
            {.duration = (durationMs > 0 ? durationMs : usualMs) * kMillisecond});
        for (std::uint32_t i = 0; i < (longCount > 0 ? longCount : shortCount); ++i) {
            ByteReader chunk = takeRecord(in);
            TRY(readChunk(chunk));
            if (chunk.overran()) return fail(kDamaged);
        }
        if (!sharedPalette_ || *sharedPalette_ != palette_) {
            sharedPalette_ = std::make_shared<Palette>(palette_);
        }
        file_.frames.back().palette = sharedPalette_;
        return {};
    }

    Result<void> readChunk(ByteReader& in) {
        switch (in.u16()) {
            case kLayer: return readLayer(in);
            case kCel: return readCel(in);
            case kTileset: return readTileset(in);
            case kTags: readTags(in); break;
            case kSlice: readSlice(in); break;
            case kColorProfile: readColorProfile(in); break;
            case kPalette: readPalette(in); break;
            case kOldPalette: readOldPalette(in, 255); break;
            case kOldSixBitPalette: readOldPalette(in, 63); break;
            default: break;
        }
        return {};
    }

    Result<void> readLayer(ByteReader& in) {
        const int flags = in.u16();
        const int type = in.u16();
        const size_t level = in.u16();
        in.take(4);
        const int blend = in.u16();
        const int opacity = in.u8();
        in.take(3);
        takeString(in);
        if (level > openGroups_.size()) return fail(kDamaged);
        if (level >= kMaxNesting) return fail("layer groups are nested over {} deep", kMaxNesting);

        Layer layer{.shown = (flags & kVisible) && !(flags & kReference),
                    .background = (flags & kBackground) != 0,
                    .isGroup = type == kGroupLayer};
        if (!layer.background) {
            if (blend <= int(LayerBlend::Divide)) layer.blend = LayerBlend(blend);
            if (flags_ & kLayersHaveOpacity) layer.opacity = opacity / 255.0f;
        }
        if (type == kTilemapLayer) layer.tileset = in.u32();
        openGroups_.resize(level);
        if (level > 0) {
            layer.shown = layer.shown && file_.layers[openGroups_.back()].shown;
            if (flags_ & kGroupsAreFlattened) layer.group = openGroups_.back();
        }
        if (layer.isGroup) openGroups_.push_back(int(file_.layers.size()));
        file_.layers.push_back(layer);
        return {};
    }

    Result<void> readCel(ByteReader& in) {
        const int layer = in.u16();
        Cel cel{.originPx = {in.i16(), in.i16()}, .opacity = in.u8() / 255.0f};
        const int type = in.u16();
        cel.zIndex = in.i16();
        in.take(5);
        if (layer >= std::ssize(file_.layers) || file_.layers[layer].isGroup ||
            type > kTilemapCel) {
            return fail(kDamaged);
        }
        if (type == kLinkedCel) {
            const size_t frame = in.u16();
            if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer))
                return {};
            cel.cells = file_.frames[frame].cels[layer].cells;
            cel.tileMasks = file_.frames[frame].cels[layer].tileMasks;
        } else {
            cel.cells = {.size = {in.u16(), in.u16()}, .compressed = type != kRawCel};
            if (type == kTilemapCel) {
                if (in.u16() != 32) return fail(kDamaged);
                cel.tileMasks = {in.u32(), in.u32(), in.u32(), in.u32()};
                in.take(10);
            }
            cel.cells.bytes = in.rest();
        }
        if (cel.cells.size.x > 0 && cel.cells.size.y > 0) file_.frames.back().cels[layer] = cel;
        return {};
    }

    Result<void> readTileset(ByteReader& in) {
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        Tileset tileset{.count = in.u32()};
        tileset.tilePx = {in.u16(), in.u16()};
        in.take(16);
        takeString(in);
        if (!(flags & kTilesAreInside) || tileset.count == 0) return {};
        if (flags & 1) in.take(8);  // A link to the file that the tiles came from.
        tileset.stream = in.take(in.u32());
        TRY(checkImageSize(tileset.tilePx.x, tileset.tilePx.y, tileset.count));
        file_.tilesets[id] = tileset;
        return {};
    }

    void readTags(ByteReader& in) {
        const int count = in.u16();
        in.take(8);
        for (int i = 0; i < count && !in.overran(); ++i) {
            Tag tag{.first = in.u16(), .last = in.u16()};
            const int direction = in.u8();
            if (direction <= int(Direction::PingPongReverse)) tag.direction = Direction(direction);
            tag.repeats = in.u16();
            in.take(10);
            tag.name = takeString(in);
            file_.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteReader& in) {
        constexpr std::uint32_t kNinePatch = 1, kHasPivot = 2;
        const auto pair = [&] { return glm::ivec2{int(in.u32()), int(in.u32())}; };
        const std::uint32_t keyCount = in.u32();
        const std::uint32_t flags = in.u32();
        in.take(4);
        Slice& slice = file_.slices.emplace_back(Slice{std::string(takeString(in))});
        for (std::uint32_t i = 0; i < keyCount && !in.overran(); ++i) {
            Slice::Key key{.frame = int(in.u32()), .boundsPx = {pair(), pair()}};
            if (flags & kNinePatch) in.take(16);
            if (flags & kHasPivot) key.pivotPx = pair();
            slice.keys.push_back(key);
        }
    }

    void readColorProfile(ByteReader& in) {
        constexpr int kEmbeddedIcc = 2;
        if (in.u16() != kEmbeddedIcc) return;
        in.take(14);
        file_.colorTags.setProfile(std::string(in.take(in.u32())));
    }

    void readPalette(ByteReader& in) {
        hasNewPalette_ = true;
        in.u32();
        const size_t first = in.u32();
        const size_t last = std::min<size_t>(in.u32(), palette_.size() - 1);
        in.take(8);
        for (size_t i = first; i <= last; ++i) {
            const bool named = in.u16() & 1;
            palette_[i] = {in.u8(), in.u8(), in.u8(), in.u8()};
            if (named) takeString(in);
        }
    }

    void readOldPalette(ByteReader& in, int full) {
        if (hasNewPalette_) return;
        const auto channel = [&] { return std::uint8_t(in.u8() * 255 / full); };
        size_t index = 0;
        for (int packets = in.u16(); packets > 0 && !in.overran(); --packets) {
            index += in.u8();
            const int count = in.u8();
            for (int i = 0; i < (count == 0 ? 256 : count); ++i, ++index) {
                const Rgba color{channel(), channel(), channel(), 255};
                if (index < palette_.size()) palette_[index] = color;
            }
        }
    }

    File file_;
    std::uint32_t flags_ = 0;
    std::vector<int> openGroups_;
    Palette palette_{};
    bool hasNewPalette_ = false;
    std::shared_ptr<const Palette> sharedPalette_;
};

}  // namespace

Result<File> readChunks(std::string_view bytes) {
    return Reader().read(bytes);
}

}  // namespace zoetrope::aseprite
