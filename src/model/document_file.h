// The .zoetrope file: versioned JSON with relative paths and a stable order. docs/documents.md
// describes it.
#pragma once

#include "model/document.h"

namespace zoetrope {

constexpr std::string_view kDocumentExtension = ".zoetrope";

// Paths are written relative to `folder`, or absolute where it is empty.
[[nodiscard]] Json documentToJson(const Document& document, const Path& folder);
[[nodiscard]] Result<Document> documentFromJson(const Json& json, const Path& folder);

[[nodiscard]] Result<void> saveDocument(const Document& document, const Path& path);
[[nodiscard]] Result<Document> loadDocument(const Path& path);

// A saved document, or a new one with a layer of `files`. An image opens as the atlas that lies
// beside it, unless `asBareImage`.
[[nodiscard]] Result<Document> openDocument(const std::vector<Path>& files,
                                            bool asBareImage = false);

}  // namespace zoetrope
