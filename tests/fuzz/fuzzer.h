// A fuzzer is one file, NAME_fuzzer.cpp, that defines seeds() and fuzz().
#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace zoetrope {

// Valid inputs to start from.
std::vector<std::string> seeds();
// Feeds one input to the product. An error is a fine outcome; a crash or a broken promise is not.
void fuzz(std::string_view input);

inline void require(bool promise) {
    if (!promise) std::abort();
}

}  // namespace zoetrope
