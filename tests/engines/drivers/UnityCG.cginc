// Stands in for those parts of Unity's include that exported shaders use.
float4x4 unity_MatrixMVP;

float4 UnityObjectToClipPos(float3 position) { return mul(unity_MatrixMVP, float4(position, 1.0)); }
float LinearToGammaSpaceExact(float value) { return pow(value, 0.45); }
float3 GammaToLinearSpace(float3 color) { return pow(color, 2.2); }
