#pragma language glsl3

{{defines}}
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif
