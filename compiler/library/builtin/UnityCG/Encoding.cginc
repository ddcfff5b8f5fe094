// Colour spaces, and numbers, normals and lightmaps packed into textures.
#include "common/Engine.hlsl"
#include "common/Color.hlsl"
#include "common/Normals.hlsl"

#ifdef UNITY_COLORSPACE_GAMMA
#define unity_ColorSpaceGrey fixed4(0.5, 0.5, 0.5, 0.5)
#define unity_ColorSpaceDouble fixed4(2.0, 2.0, 2.0, 2.0)
#define unity_ColorSpaceDielectricSpec half4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
#define unity_ColorSpaceLuminance half4(0.22, 0.707, 0.071, 0.0)
#else
#define unity_ColorSpaceGrey fixed4(0.214041144, 0.214041144, 0.214041144, 0.5)
#define unity_ColorSpaceDouble fixed4(4.5947938, 4.5947938, 4.5947938, 2.0)
#define unity_ColorSpaceDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define unity_ColorSpaceLuminance half4(0.0396819152, 0.45802179, 0.00609653955, 1.0)
#endif

half Luminance(half3 color) { return dot(color, unity_ColorSpaceLuminance.rgb); }
half LinearRgbToLuminance(half3 color) { return dot(color, half3(0.2126729, 0.7151522, 0.072175)); }

float GammaToLinearSpaceExact(float value)
{
    if (value <= 0.04045) return value / 12.92;
    return value < 1 ? pow((value + 0.055) / 1.055, 2.4) : pow(value, 2.2);
}

float LinearToGammaSpaceExact(float value)
{
    if (value <= 0.0031308) return max(value, 0) * 12.92;
    return value < 1 ? 1.055 * pow(value, 0.4166667) - 0.055 : pow(value, 0.45454545);
}

half4 UnityEncodeRGBM(half3 color, float range)
{
    half3 scaled = color / range;
    half multiplier = ceil(max(max(scaled.r, scaled.g), max(scaled.b, 0.02)) * 255) / 255;
    return half4(scaled / multiplier, multiplier);
}

#define LIGHTMAP_RGBM_SCALE 5.0
#define EMISSIVE_RGBM_SCALE 97.0

half3 DecodeLightmapRGBM(half4 texel, half4 instructions) { return DecodeHDR(texel, half4(instructions.xyz, 1)); }
half3 DecodeLightmapDoubleLDR(fixed4 texel, half4 instructions) { return texel.rgb * instructions.x; }
half3 DecodeLightmap(fixed4 texel, half4 instructions) { return texel.rgb; }
half3 DecodeLightmap(fixed4 texel) { return texel.rgb; }
half3 DecodeRealtimeLightmap(fixed4 texel) { return texel.rgb; }

half3 DecodeDirectionalLightmap(half3 color, fixed4 direction, half3 normal)
{
    return color * (dot(normal, direction.xyz - 0.5) + 0.5) / max(0.0001, direction.w);
}

// These store a number in [0, 1) as digits of base 255, one to a channel.
float4 EncodeFloatRGBA(float value)
{
    float4 digits = frac(value * float4(1, 255, 65025, 16581375));
    return digits - digits.yzww / 255;
}

float DecodeFloatRGBA(float4 digits) { return dot(digits, 1 / float4(1, 255, 65025, 16581375)); }

float2 EncodeFloatRG(float value)
{
    float2 digits = frac(value * float2(1, 255));
    return float2(digits.x - digits.y / 255, digits.y);
}

float DecodeFloatRG(float2 digits) { return digits.x + digits.y / 255; }

// A stereographic projection, scaled to hold the normals that a camera can see.
float2 EncodeViewNormalStereo(float3 normal) { return normal.xy / (normal.z + 1) / 1.7777 * 0.5 + 0.5; }

float3 DecodeViewNormalStereo(float4 texel)
{
    float2 plane = (texel.xy * 2 - 1) * 1.7777;
    float scale = 2 / (dot(plane, plane) + 1);
    return float3(plane * scale, scale - 1);
}

float4 EncodeDepthNormal(float depth, float3 normal)
{
    return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth));
}

void DecodeDepthNormal(float4 texel, out float depth, out float3 normal)
{
    depth = DecodeFloatRG(texel.zw);
    normal = DecodeViewNormalStereo(texel);
}

fixed3 UnpackNormalDXT5nm(fixed4 texel) { return NormalFromXY(texel.ag * 2 - 1); }
fixed3 UnpackNormalmapRGorAG(fixed4 texel) { return NormalFromXY(half2(texel.r * texel.a, texel.g) * 2 - 1); }
fixed3 UnpackNormalWithScale(fixed4 texel, float scale) { return NormalFromXY(UnpackNormal(texel).xy * scale); }

float2 ParallaxOffset(half height, half amplitude, half3 viewDir)
{
    return ParallaxOffset1Step(height, amplitude, viewDir);
}

float4 PackHeightmap(float height) { return height; }
float UnpackHeightmap(float4 texel) { return texel.r; }
