#include "core/inflate.h"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace zoetrope {

size_t inflate(std::string_view stream, std::span<std::uint8_t> target) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    size_t written = 0;
    const auto result = libdeflate_zlib_decompress(decompressor.get(), stream.data(), stream.size(),
                                                   target.data(), target.size(), &written);
    return result == LIBDEFLATE_SUCCESS ? written : 0;
}

}  // namespace zoetrope
