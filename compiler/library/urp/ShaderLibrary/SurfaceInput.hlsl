// The base, normal and emission maps.
#include "urp/ShaderLibrary/Core.hlsl"
#include "urp/ShaderLibrary/SurfaceData.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"

#define UNIVERSAL_INPUT_SURFACE_INCLUDED

Texture2D _BaseMap;
SamplerState sampler_BaseMap;
float4 _BaseMap_TexelSize;
Texture2D _BumpMap;
SamplerState sampler_BumpMap;
Texture2D _EmissionMap;
SamplerState sampler_EmissionMap;

half Alpha(half albedoAlpha, half4 color, half cutoff)
{
    #if defined(_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A) || defined(_GLOSSINESS_FROM_BASE_ALPHA)
    half alpha = color.a;
    #else
    half alpha = albedoAlpha * color.a;
    #endif
    #ifdef _ALPHATEST_ON
    clip(alpha - cutoff);
    #endif
    return alpha;
}

half4 SampleAlbedoAlpha(float2 uv, Texture2D map, SamplerState state) { return map.Sample(state, uv); }

half3 SampleNormal(float2 uv, Texture2D map, SamplerState state, half scale = 1)
{
    #ifdef _NORMALMAP
    return UnpackNormalScale(map.Sample(state, uv), scale);
    #else
    return half3(0, 0, 1);
    #endif
}

half3 SampleEmission(float2 uv, half3 color, Texture2D map, SamplerState state)
{
    #ifdef _EMISSION
    return map.Sample(state, uv).rgb * color;
    #else
    return 0;
    #endif
}
