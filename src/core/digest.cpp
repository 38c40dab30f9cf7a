#include "core/digest.h"

#include <fmt/core.h>

#include <cstdint>

namespace zoetrope {

std::string digestOf(std::string_view bytes) {
    // FNV-1a, run over the bytes twice.
    std::uint64_t hash = 0xcbf29ce484222325;
    std::string digest;
    for (int half = 0; half < 2; ++half) {
        for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
        digest.insert(0, fmt::format("{:016x}", hash));
    }
    return digest;
}

}  // namespace zoetrope
