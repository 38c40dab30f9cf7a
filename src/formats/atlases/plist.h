// Apple's property lists, read into Json so that both encodings meet one reader.
#pragma once

#include "core/json.h"

namespace pugi {
class xml_node;
}

namespace zoetrope {

[[nodiscard]] Result<Json> readXmlPlist(const pugi::xml_node& root);
[[nodiscard]] Result<Json> readBinaryPlist(std::string_view bytes);

}  // namespace zoetrope
