// Flattens the layers of an Aseprite file into frames.
#include <algorithm>
#include <climits>
#include <set>

#include "core/bytes.h"
#include "core/inflate.h"
#include "core/limits.h"
#include "formats/pictures/aseprite_file.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace aseprite {
namespace {

// Links let a small file ask for the same large cel on every layer of every frame.
constexpr std::int64_t kMaxLayerPixels = 8 * kMaxTotalPixels;

Result<std::string> unpack(const Cells& cells, int cellBytes) {
    const size_t count = size_t(cells.size.x) * cells.size.y * cellBytes;
    if (!cells.compressed) {
        if (cells.bytes.size() < count) return fail(kDamaged);
        return std::string(cells.bytes.substr(0, count));
    }
    if (!mayInflateTo(cells.bytes, count)) return fail(kDamaged);
    std::string bytes(count, '\0');
    if (inflate(cells.bytes, {reinterpret_cast<std::uint8_t*>(bytes.data()), count}) != count) {
        return fail(kDamaged);
    }
    return bytes;
}

class FramePainter {
public:
    FramePainter(const File& file, const CelFrame& frame) : file_(file), frame_(frame) {
        for (const auto& [index, cel] : frame.cels) {
            const Layer& layer = file.layers[index];
            if (!layer.shown) continue;
            const int order = layer.background ? INT_MIN : index + cel.zIndex;
            members_[layer.group].insert({order, cel.zIndex, index});
            for (int group = layer.group; group != kNoGroup; group = file.layers[group].group) {
                members_[file.layers[group].group].insert({group, 0, group});
            }
        }
    }

    // About how many pixels paint() will touch.
    [[nodiscard]] std::int64_t work() const {
        const auto area = [](glm::ivec2 size) { return std::int64_t{size.x} * size.y; };
        std::int64_t pixels = area(file_.sizePx) * std::ssize(members_);
        for (const auto& [index, cel] : frame_.cels) {
            if (!file_.layers[index].shown) continue;
            pixels += area(cel.cells.size);
            const auto tileset = file_.tilesets.find(file_.layers[index].tileset);
            if (cel.tileMasks && tileset != file_.tilesets.end()) {
                pixels += area(file_.sizePx) + area(tileset->second.tilePx) * tileset->second.count;
            }
        }
        return pixels;
    }

    Result<Image> paint(int group = kNoGroup) {
        Image canvas(file_.sizePx);
        for (const Member& member : members_[group]) {
            const Layer& layer = file_.layers[member.layer];
            if (members_.contains(member.layer)) {
                TRY_ASSIGN(const Image image, paint(member.layer));
                blendImage(image, canvas, {0, 0}, layer.blend, layer.opacity);
                continue;
            }
            const Cel& cel = frame_.cels.at(member.layer);
            TRY(checkImageSize(cel.cells.size.x, cel.cells.size.y));
            TRY_ASSIGN(const Image image,
                       cel.tileMasks ? layTiles(cel, layer) : toImage(cel.cells, layer));
            blendImage(image, canvas, cel.tileMasks ? glm::ivec2(0) : cel.originPx, layer.blend,
                       layer.opacity * cel.opacity);
        }
        return canvas;
    }

private:
    // Sorts back to front: a cel's z-index moves it that many layers, and settles ties. Nothing
    // goes behind the background.
    struct Member {
        int order;
        int zIndex;
        int layer;
        auto operator<=>(const Member&) const = default;
    };

    [[nodiscard]] Result<Image> toImage(const Cells& cells, const Layer& layer) const {
        TRY_ASSIGN(const std::string bytes, unpack(cells, file_.pixelBytes));
        const auto* in = reinterpret_cast<const std::uint8_t*>(bytes.data());
        Image image(cells.size);
        for (Rgba& pixel : image.pixels()) {
            if (file_.pixelBytes == 4) {
                pixel = {in[0], in[1], in[2], in[3]};
            } else if (file_.pixelBytes == 2) {
                pixel = {in[0], in[0], in[0], in[1]};
            } else if (layer.background || in[0] != file_.clearIndex) {
                pixel = (*frame_.palette)[in[0]];
            }
            in += file_.pixelBytes;
        }
        return image;
    }

    // A whole canvas, since a map can be far larger than the part that shows.
    [[nodiscard]] Result<Image> layTiles(const Cel& cel, const Layer& layer) const {
        const auto found = file_.tilesets.find(layer.tileset);
        if (found == file_.tilesets.end()) return fail("a tilemap's tiles are not inside the file");
        const auto& [tilePx, count, stream] = found->second;
        TRY_ASSIGN(const Image tiles, toImage({{tilePx.x, tilePx.y * count}, stream}, layer));
        TRY_ASSIGN(const std::string map, unpack(cel.cells, 4));

        Image image(file_.sizePx);
        for (int y = std::max(cel.originPx.y, 0); y < file_.sizePx.y; ++y) {
            for (int x = std::max(cel.originPx.x, 0); x < file_.sizePx.x; ++x) {
                const glm::ivec2 cell = (glm::ivec2(x, y) - cel.originPx) / tilePx;
                if (cell.x >= cel.cells.size.x || cell.y >= cel.cells.size.y) break;
                const size_t offset = 4 * (size_t(cell.y) * cel.cells.size.x + cell.x);
                const std::uint32_t tile = ByteReader({&map[offset], 4}, std::endian::little).u32();
                glm::ivec2 at = glm::ivec2(x, y) - cel.originPx - cell * tilePx;
                if (tile & cel.tileMasks->flipX) at.x = tilePx.x - 1 - at.x;
                if (tile & cel.tileMasks->flipY) at.y = tilePx.y - 1 - at.y;
                if (tile & cel.tileMasks->transpose) at = {at.y, at.x};
                const std::uint32_t index = tile & cel.tileMasks->index;
                if (index < count && at.x < tilePx.x && at.y < tilePx.y) {
                    image.at(x, y) = tiles.at(at.x, int(index) * tilePx.y + at.y);
                }
            }
        }
        return image;
    }

    const File& file_;
    const CelFrame& frame_;
    std::map<int, std::set<Member>> members_;  // By group; only those with something to show.
};

}  // namespace
}  // namespace aseprite

Result<Pictures> decodeAseprite(std::string_view bytes) {
    TRY_ASSIGN(aseprite::File file, aseprite::readChunks(bytes));
    std::int64_t work = 0;
    for (const auto& frame : file.frames) work += aseprite::FramePainter(file, frame).work();
    if (work > aseprite::kMaxLayerPixels) {
        return fail("the layers are too large; the limit is {} million pixels in all",
                    aseprite::kMaxLayerPixels / 1'000'000);
    }
    Pictures pictures{.tags = std::move(file.tags),
                      .slices = std::move(file.slices),
                      .colorTags = std::move(file.colorTags)};
    for (const auto& frame : file.frames) {
        TRY_ASSIGN(pictures.images.emplace_back(), aseprite::FramePainter(file, frame).paint());
        pictures.durations.push_back(frame.duration > 0 ? frame.duration : kUsualDuration);
    }
    return pictures;
}

}  // namespace zoetrope
