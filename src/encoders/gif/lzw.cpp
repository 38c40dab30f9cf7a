#include "encoders/gif/lzw.h"

#include <algorithm>
#include <vector>

namespace zoetrope::gif {
namespace {

constexpr int kMaxCodeBits = 12;
constexpr std::uint32_t kMaxCodes = 1 << kMaxCodeBits;
constexpr std::uint32_t kSlots = 4 * kMaxCodes;

class BitWriter {
public:
    void write(std::uint32_t code, int bits) {
        pending_ |= std::uint64_t{code} << pendingBits_;
        pendingBits_ += bits;
        if (pendingBits_ >= 48) flush(6);
    }
    std::string finish() {
        flush((pendingBits_ + 7) / 8);
        return std::move(bytes_);
    }

private:
    void flush(int count) {
        for (; count > 0; --count, pending_ >>= 8, pendingBits_ -= 8)
            bytes_.push_back(char(pending_));
    }

    std::string bytes_;
    std::uint64_t pending_ = 0;
    int pendingBits_ = 0;
};

std::string packCodes(std::span<const std::uint8_t> indices, int indexBits) {
    const std::uint32_t clearCode = 1U << indexBits;
    const std::uint32_t endCode = clearCode + 1;
    // A hash table of known strings: the prefix's code, the last index, and the string's own code.
    std::vector<std::uint32_t> slots(kSlots);
    std::uint32_t nextCode = endCode + 1;
    int codeBits = indexBits + 1;
    BitWriter out;
    out.write(clearCode, codeBits);

    std::uint32_t prefix = indices.front();
    for (const std::uint32_t index : indices.subspan(1)) {
        const std::uint32_t key = prefix << 8 | index;
        std::uint32_t slot = (prefix << 2) ^ (index * 0x2f1bU % kSlots);
        while (slots[slot] != 0 && slots[slot] >> kMaxCodeBits != key) slot = (slot + 1) % kSlots;
        if (slots[slot] != 0) {
            prefix = slots[slot] % kMaxCodes;
            continue;
        }
        out.write(prefix, codeBits);
        prefix = index;
        if (nextCode < kMaxCodes) {
            if (nextCode == 1U << codeBits) ++codeBits;
            slots[slot] = key << kMaxCodeBits | nextCode++;
        } else {
            out.write(clearCode, codeBits);
            std::fill(slots.begin(), slots.end(), 0);
            nextCode = endCode + 1;
            codeBits = indexBits + 1;
        }
    }
    out.write(prefix, codeBits);
    // The decoder adds a string after the last code too, and may widen its codes for it.
    if (nextCode == 1U << codeBits && codeBits < kMaxCodeBits) ++codeBits;
    out.write(endCode, codeBits);
    return out.finish();
}

}  // namespace

std::string compress(std::span<const std::uint8_t> indices, int indexBits) {
    return char(indexBits) + subBlocks(packCodes(indices, indexBits));
}

std::string subBlocks(std::string_view bytes) {
    constexpr size_t kBlockBytes = 255;
    std::string data;
    for (size_t start = 0; start < bytes.size(); start += kBlockBytes) {
        const std::string_view block = bytes.substr(start, kBlockBytes);
        data.append(1, char(block.size())).append(block);
    }
    data.push_back('\0');
    return data;
}

}  // namespace zoetrope::gif
