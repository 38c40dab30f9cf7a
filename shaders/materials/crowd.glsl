// Fills the path with a crowd of the sheet as it is.

#shape crowd
#include "sprite.glsl"
