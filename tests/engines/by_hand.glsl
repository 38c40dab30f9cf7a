// GLSL as people write it, in every way that some target spells differently.

#group Odd "things" </script> */ ENDCG
#param float amount 0.25 range 0 1 "Ends nothing: </script> <!-- */ ENDCG ]] \"
#param int bands 3 range 1 8
#param bool invert true
#param color glow #ff8000
#param texture grain #808080

#define PI 3.14159265
#define STEPS 4
#define SQUARE(x) ((x) * (x))

const float E = 2, WEIGHTS[3] = float[3](1, 0.5, .25);
const vec3 GREY = vec3(1.0 / 3);

struct Ray {
    vec2 point;
    float linear;
};

float lerp(float a, float b, float t);

float lerp(float a, float b, float t) {
    return a + (b - a) * t;
}

float saturate(float x) { return clamp(x, 0, 1); }
vec3 saturate(vec3 x) { return clamp(x, 0, 1); }

float light(void) { return 1.; }
float effect(in float number) { return number * 2; }

mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

/* Never called. */
float unusedHelper(float x) { return x; }

void surface(Fragment f, inout Surface s) {
    vec2 p = f.uv * 2 - 1;
    vec2 line = turn(0.5) * p;
    line *= mat2(1, 0.25, 0, 1) * mat2(0.75);
    line = (mat3(vec3(1, 0, 0), vec3(0.5, 1, 0), vec3(0.1, 0.2, 1)) * vec3(line, 1)).st;
    Ray ray = Ray(line, 1);

    float sample = mod(ray.point.x - 3, 0.7) + atan(p.y, p.x + 2) / PI + atan(p.x) * 1e-1;
    float sum = 0;
    for (int i = 0; i < STEPS - 1; i++) sum += WEIGHTS[i] * sin(i + line.y * u_bands) / E;
    float step = SQUARE(sum) * 2 + pow(2, -u_bands);
    vec3 GREY = vec3(dot(GREY, u_glow.rgb));

    vec3 color = vec3(sampleSheet(f, f.uv)) * 0.25 + vec3(fract(sample + 0.013) > 2 ? 1 : sample * 0.3, step, 0);
    if (floor(p) == vec2(0) ^^ u_invert) color.b += lerp(0, light(), u_amount);
    if (any(lessThan(p, vec2(-0.5)))) color += GREY * effect(0.1) * ray.linear;
    s.color = vec4(saturate(color + texture(u_grain, f.uv * 0.7).rgb * saturate(0.2)), 1);
}
