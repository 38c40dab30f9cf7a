// What else differs between systems: the user's folders, signals, the terminal and the heap.
#pragma once

#include "platform/files.h"

namespace zoetrope {

// The root where the user has no home.
[[nodiscard]] Path homeFolder();
// Ours, for settings and for what is remembered between runs. Empty where the user has no home.
[[nodiscard]] Path configFolder();
[[nodiscard]] Path stateFolder();

// Past a limit on file size, a write then fails with a message and does not end the process.
void surviveFileSizeLimit();
// From here on, Ctrl+C and its like only make stopRequested() true.
void catchStopSignals();
[[nodiscard]] bool stopRequested();
// Dies of the signal, if one came. That, and not exiting, is what makes a shell's loop stop too.
void passOnStopSignal();

[[nodiscard]] bool stderrIsTerminal();

// As std::malloc, for a large block that is about to be written from end to end.
[[nodiscard]] void* allocateForFilling(size_t byteCount);
// 0 where the C library does not tell.
[[nodiscard]] size_t heapBytesInUse();

}  // namespace zoetrope
