#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "platform/system.h"

namespace zoetrope {
namespace {

volatile std::sig_atomic_t stopSignal = 0;

// As the XDG Base Directory Specification says.
Path userFolder(const char* variable, const char* underHome) {
    const char* given = std::getenv(variable);
    if (given && Path(given).is_absolute()) return Path(given) / "zoetrope";
    const char* home = std::getenv("HOME");
    return home && *home ? Path(home) / underHome / "zoetrope" : Path();
}

}  // namespace

Path homeFolder() {
    const char* home = std::getenv("HOME");
    return home ? home : "/";
}

Path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void catchStopSignals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto earlier = std::signal(number, [](int caught) { stopSignal = caught; });
        if (earlier == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
    }
}

bool stopRequested() {
    return stopSignal != 0;
}

void passOnStopSignal() {
    if (stopSignal == 0) return;
    std::signal(stopSignal, SIG_DFL);
    std::raise(stopSignal);
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

// Faulting a large image in 4 KiB at a time takes a third as long as decoding it.
void* allocateForFilling(size_t byteCount) {
    void* memory = std::malloc(byteCount);
#ifdef MADV_HUGEPAGE
    constexpr size_t kHugePageBytes = size_t{2} << 20;
    void* aligned = memory;
    if (memory && std::align(kHugePageBytes, kHugePageBytes, aligned, byteCount)) {
        madvise(aligned, byteCount, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

size_t heapBytesInUse() {
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

}  // namespace zoetrope
