// GLSL ES 3.00 differs from GLSL 3.30 in little but the conversions, which parsing wrote out.
#include "engines/dialects/dialects.h"

namespace zoetrope::engines {

std::string toGlslEs(ParseTree code, std::string_view reserved, Limits& limits) {
    avoidWords(code,
               "sample patch subroutine resource coherent restrict readonly writeonly atomic_uint");
    avoidWords(code, reserved);
    avoidGlobals(
        code,
        "packSnorm2x16 unpackSnorm2x16 packUnorm2x16 unpackUnorm2x16 packHalf2x16 unpackHalf2x16");
    noteMacros(code, limits);
    return code.words.text();
}

}  // namespace zoetrope::engines
