// Screen coordinates, which are never foveated.

float2 FoveatedRemapLinearToNonUniform(float2 uv) { return uv; }
float2 FoveatedRemapNonUniformToLinear(float2 uv) { return uv; }
