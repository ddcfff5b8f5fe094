// Helpers of image effects.
#include "core/ShaderLibrary/Color.hlsl"
#include "urp/Shaders/Utils/Fullscreen.hlsl"

half GetLuminance(half3 color) { return Luminance(color); }
real3 GetSRGBToLinear(real3 color) { return SRGBToLinear(color); }
real4 GetSRGBToLinear(real4 color) { return SRGBToLinear(color); }
real3 GetLinearToSRGB(real3 color) { return LinearToSRGB(color); }
real4 GetLinearToSRGB(real4 color) { return LinearToSRGB(color); }

half3 ApplyVignette(half3 color, float2 uv, float2 center, float intensity, float roundness, float smoothness, half3 edge)
{
    float2 offset = (uv - center) * intensity * float2(roundness, 1);
    return color * lerp(edge, 1, pow(saturate(1 - dot(offset, offset)), smoothness));
}
