// GLSL's functions that HLSL lacks. A shader gets those that it calls. Unity stores images with
// their bottom row first, so every read turns y over.

SamplerState sampler_linear_repeat;

int2 textureSize(Texture2D<float4> image, int level) {
    uint width, height;
    image.GetDimensions(width, height);
    return int2(width, height) >> level;
}

float4 texelFetch(Texture2D<float4> image, int2 texel, int level) {
    uint width, height;
    image.GetDimensions(width, height);
    return image.Load(int3(texel.x, int(height) - 1 - texel.y, level));
}

float4 textureAuto(Texture2D<float4> image, float2 uv) {
    return image.Sample(sampler_linear_repeat, float2(uv.x, 1.0 - uv.y));
}

float4 textureLod(Texture2D<float4> image, float2 uv, float level) {
    return image.SampleLevel(sampler_linear_repeat, float2(uv.x, 1.0 - uv.y), level);
}

float4 textureGrad(Texture2D<float4> image, float2 uv, float2 across, float2 down) {
    return image.SampleGrad(sampler_linear_repeat, float2(uv.x, 1.0 - uv.y), across, down);
}

// Unlike fmod, it takes the sign of b.
#define mod(a, b) ((a) - (b) * floor((a) / (b)))

// Matrices are stored transposed here, so the factors change places.
#define matrixProduct(a, b) mul(b, a)

// The same for a *= b.
#define multiplyBy(a, b) a = mul(b, a)

#define matrixCompMult(a, b) ((a) * (b))

#define lessThan(a, b) ((a) < (b))

#define lessThanEqual(a, b) ((a) <= (b))

#define greaterThan(a, b) ((a) > (b))

#define greaterThanEqual(a, b) ((a) >= (b))

#define equal(a, b) ((a) == (b))

#define notEqual(a, b) ((a) != (b))

#define not(a) (!(a))
