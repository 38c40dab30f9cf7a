// Apple's property lists, in XML and in binary.
#include <pugixml.hpp>

#include <algorithm>
#include <utility>

#include "core/bytes.h"
#include "core/limits.h"
#include "formats/atlases/atlas.h"
#include "platform/files.h"

namespace zoetrope {
namespace {

auto tooDeep() {
    return fail("the property list is nested over {} deep", kMaxNesting);
}

// Numbers stay text, which Json reads as numbers on request.
Result<Json> readXmlValue(const pugi::xml_node& node, int depth) {
    const std::string_view kind = node.name();
    if (kind == "true" || kind == "false") return Json(kind == "true");
    if (kind != "dict" && kind != "array") return Json(node.text().get());
    if (depth >= kMaxNesting) return tooDeep();
    Json container;
    std::string key;
    for (const pugi::xml_node& child : node.children()) {
        if (child.type() != pugi::node_element) continue;
        if (std::string_view(child.name()) == "key") {
            key = child.text().get();
            continue;
        }
        TRY_ASSIGN(Json value, readXmlValue(child, depth + 1));
        kind == "dict" ? container.add(std::exchange(key, {}), std::move(value))
                       : container.push(std::move(value));
    }
    return container;
}

// The layout is that of CFBinaryPList.c. libplist is not used because it limits neither nesting
// nor how often a shared object is copied, and checking those takes the whole of this reader.
class BinaryPlist {
public:
    explicit BinaryPlist(std::string_view bytes)
        : bytes_(bytes), allowance_(std::min(bytes.size() * 256, kMaxTextBytes * 4)) {}

    Result<Json> read() {
        if (bytes_.size() < kTrailerBytes) return fail(kDamaged);
        ByteReader trailer(bytes_, std::endian::big, bytes_.size() - kTrailerBytes);
        offsetBytes_ = trailer.u8();
        referenceBytes_ = trailer.u8();
        const std::uint64_t count = trailer.number(8);
        const std::uint64_t root = trailer.number(8);
        ByteReader table(bytes_, std::endian::big, trailer.number(8));
        offsets_ = table.take(std::min<std::uint64_t>(count, bytes_.size()) * offsetBytes_);
        if (offsets_.empty() || referenceBytes_ == 0) return fail(kDamaged);
        return readObject(root, 0);
    }

private:
    enum Kind {
        kSimple = 0,
        kInteger = 1,
        kReal = 2,
        kAscii = 5,
        kUtf16 = 6,
        kArray = 10,
        kDict = 13
    };
    static constexpr size_t kTrailerBytes = 26;
    static constexpr const char* kDamaged = "the binary property list is damaged or cut short";

    Result<Json> readObject(std::uint64_t index, int depth) {
        if (index >= offsets_.size() / offsetBytes_) return fail(kDamaged);
        ByteReader entry(offsets_, std::endian::big, index * offsetBytes_);
        ByteReader in(bytes_, std::endian::big, entry.number(offsetBytes_));
        const int marker = in.u8();
        const int kind = marker >> 4;
        std::uint64_t size = marker & 15;
        if (kind >= kAscii && size == 15) size = in.number(1 << (in.u8() & 3));
        if (size > bytes_.size()) return fail(kDamaged);
        if (sizeof(Json) + size > allowance_)
            return fail("the property list repeats itself too much to be an atlas");
        allowance_ -= sizeof(Json) + size;
        auto value = kind == kArray || kind == kDict ? readContainer(in, kind, size, depth)
                                                     : readScalar(in, kind, size);
        if (in.overran()) return fail(kDamaged);
        return value;
    }

    static Result<Json> readScalar(ByteReader& in, int kind, std::uint64_t size) {
        switch (kind) {
            case kSimple: return Json(size == 9);
            case kInteger:
                return Json(double(std::int64_t(in.number(1 << std::min<int>(size, 4)))));
            case kReal:
                return Json(size == 2 ? std::bit_cast<float>(in.u32())
                                      : std::bit_cast<double>(in.number(8)));
            case kAscii: return Json(in.take(size));
            case kUtf16:
                return Json(
                    decodeText(std::string("\xFE\xFF").append(in.take(2 * size))).value_or(""));
            default: return Json();
        }
    }

    Result<Json> readContainer(ByteReader& in, int kind, std::uint64_t count, int depth) {
        if (depth >= kMaxNesting) return tooDeep();
        ByteReader keys(in.take(kind == kDict ? count * referenceBytes_ : 0), std::endian::big);
        Json container;
        for (std::uint64_t i = 0; i < count && !in.overran(); ++i) {
            TRY_ASSIGN(Json value, readObject(in.number(referenceBytes_), depth + 1));
            if (kind == kArray) {
                container.push(std::move(value));
                continue;
            }
            TRY_ASSIGN(const Json key, readObject(keys.number(referenceBytes_), depth + 1));
            container.add(key.text().value_or(""), std::move(value));
        }
        return container;
    }

    std::string_view bytes_;
    size_t allowance_;  // Bytes that the result may still take.
    std::string_view offsets_;
    size_t offsetBytes_ = 0;
    size_t referenceBytes_ = 0;
};

}  // namespace

Result<Json> readXmlPlist(const pugi::xml_node& root) {
    return readXmlValue(root.first_child(), 0);
}

Result<Json> readBinaryPlist(std::string_view bytes) {
    return BinaryPlist(bytes).read();
}

}  // namespace zoetrope
