// libFuzzer's entry points. The seeds are written into the corpus folder, the first argument.
#include <cstdint>

#include "fuzz/fuzzer.h"
#include "platform/files.h"

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    using namespace zoetrope;
    if (*argc < 2 || !std::filesystem::is_directory((*argv)[1])) return 0;
    int index = 0;
    for (const std::string& seed : seeds()) {
        require(writeFile(Path((*argv)[1]) / fmt::format("seed-{}", index++), seed).has_value());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    zoetrope::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
