// Tells a file that is still as an export wrote it from one that somebody has made or edited. Each
// carries a checksum of itself, so the record moves with the file and leaves no litter beside it.
#pragma once

#include "core/json.h"
#include "platform/files.h"

namespace zoetrope {

[[nodiscard]] std::string signedPng(std::string png);
// Adds "checksum" to `meta`, and that to the descriptor.
[[nodiscard]] Json signedDescriptor(Json descriptor, Json meta);

// For a frame or a descriptor. Those of 0.2.0, which have no checksum, are known by their form.
[[nodiscard]] bool isAsExported(const Path& file);

}  // namespace zoetrope
