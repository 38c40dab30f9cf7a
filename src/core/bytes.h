// The fields of binary files: reading them without ever passing the end, and writing numbers.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace zoetrope {

// Past the end it yields zeros and remembers that, so one check covers a whole record.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::endian order, std::uint64_t offset = 0)
        : rest_(bytes), order_(order) {
        take(offset);
    }

    std::string_view take(std::uint64_t count) {
        overran_ = overran_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return overran_ ? std::string_view() : taken;
    }
    // Unsigned, of any width; the low 64 bits of a wider one.
    std::uint64_t number(size_t byteCount) {
        const std::string_view bytes = take(byteCount);
        std::uint64_t value = 0;
        for (size_t i = 0; i < bytes.size(); ++i) {
            const size_t at = order_ == std::endian::big ? i : bytes.size() - 1 - i;
            value = value << 8 | std::uint8_t(bytes[at]);
        }
        return value;
    }
    std::uint8_t u8() { return std::uint8_t(number(1)); }
    int u16() { return int(number(2)); }
    int i16() { return std::int16_t(number(2)); }
    std::uint32_t u32() { return std::uint32_t(number(4)); }

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool overran() const { return overran_; }

private:
    std::string_view rest_;
    std::endian order_;
    bool overran_ = false;
};

[[nodiscard]] inline std::string littleEndian(std::uint64_t value, int bytes) {
    std::string out;
    for (int i = 0; i < bytes; ++i) out.push_back(char(value >> (8 * i)));
    return out;
}

[[nodiscard]] inline std::string bigEndian(std::uint64_t value, int bytes) {
    const std::string little = littleEndian(value, bytes);
    return {little.rbegin(), little.rend()};
}

}  // namespace zoetrope
