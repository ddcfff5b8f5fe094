// Bicubic filtering.
#include "core/ShaderLibrary/Common.hlsl"

// A cubic B-spline in four bilinear taps (Sigg and Hadwiger, GPU Gems 2). `size` is (width, height, 1 / width, 1 / height).
float4 SampleTexture2DBicubic(Texture2D map, SamplerState state, float2 uv, float4 size, float2 limit, uint slice)
{
    float2 texel = uv * size.xy - 0.5;
    float2 t = frac(texel);
    float2 second = (t * t * (3 * t - 6) + 4) / 6;
    float2 fourth = t * t * t / 6;
    float2 lowWeight = (1 - t) * (1 - t) * (1 - t) / 6 + second;
    float2 low = min((floor(texel) - 0.5 + second / lowWeight) * size.zw, limit);
    float2 high = min((floor(texel) + 1.5 + fourth / (1 - lowWeight)) * size.zw, limit);
    float4 below = lerp(map.SampleLevel(state, float2(high.x, low.y), 0), map.SampleLevel(state, low, 0), lowWeight.x);
    float4 above = lerp(map.SampleLevel(state, high, 0), map.SampleLevel(state, float2(low.x, high.y), 0), lowWeight.x);
    return lerp(above, below, lowWeight.y);
}
