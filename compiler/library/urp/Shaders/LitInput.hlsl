// The material of Universal Render Pipeline/Lit.
#include "urp/ShaderLibrary/SurfaceInput.hlsl"
#include "urp/ShaderLibrary/DBuffer.hlsl"
#include "core/ShaderLibrary/ParallaxMapping.hlsl"

#define UNIVERSAL_LIT_INPUT_INCLUDED

#if defined(_DETAIL_MULX2) || defined(_DETAIL_SCALED)
#define _DETAIL
#endif

float4 _BaseMap_ST;
float4 _DetailAlbedoMap_ST;
half4 _BaseColor;
half4 _SpecColor;
half4 _EmissionColor;
half _Cutoff;
half _Smoothness;
half _Metallic;
half _BumpScale;
half _Parallax;
half _OcclusionStrength;
half _ClearCoatMask;
half _ClearCoatSmoothness;
half _DetailAlbedoMapScale;
half _DetailNormalMapScale;
half _Surface;

Texture2D _ParallaxMap;
SamplerState sampler_ParallaxMap;
Texture2D _OcclusionMap;
SamplerState sampler_OcclusionMap;
Texture2D _DetailMask;
SamplerState sampler_DetailMask;
Texture2D _DetailAlbedoMap;
SamplerState sampler_DetailAlbedoMap;
Texture2D _DetailNormalMap;
SamplerState sampler_DetailNormalMap;
Texture2D _MetallicGlossMap;
SamplerState sampler_MetallicGlossMap;
Texture2D _SpecGlossMap;
SamplerState sampler_SpecGlossMap;
Texture2D _ClearCoatMap;
SamplerState sampler_ClearCoatMap;

#ifdef _SPECULAR_SETUP
#define SAMPLE_METALLICSPECULAR(uv) _SpecGlossMap.Sample(sampler_SpecGlossMap, uv)
#else
#define SAMPLE_METALLICSPECULAR(uv) _MetallicGlossMap.Sample(sampler_MetallicGlossMap, uv)
#endif

// The metallic value or specular colour, and the smoothness in alpha.
half4 SampleMetallicSpecGloss(float2 uv, half albedoAlpha)
{
    #if defined(_METALLICSPECGLOSSMAP)
    half4 texel = SAMPLE_METALLICSPECULAR(uv);
    #elif defined(_SPECULAR_SETUP)
    half4 texel = half4(_SpecColor.rgb, 1);
    #else
    half4 texel = half4(_Metallic.xxx, 1);
    #endif
    #ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return half4(texel.rgb, albedoAlpha * _Smoothness);
    #else
    return half4(texel.rgb, texel.a * _Smoothness);
    #endif
}

half SampleOcclusion(float2 uv)
{
    #ifdef _OCCLUSIONMAP
    return LerpOneTo(_OcclusionMap.Sample(sampler_OcclusionMap, uv).g, _OcclusionStrength);
    #else
    return 1;
    #endif
}

half2 SampleClearCoat(float2 uv)
{
    #if defined(_CLEARCOATMAP)
    return half2(_ClearCoatMask, _ClearCoatSmoothness) * _ClearCoatMap.Sample(sampler_ClearCoatMap, uv).rg;
    #elif defined(_CLEARCOAT)
    return half2(_ClearCoatMask, _ClearCoatSmoothness);
    #else
    return half2(0, 1);
    #endif
}

void ApplyPerPixelDisplacement(half3 viewDirTS, inout float2 uv)
{
    #ifdef _PARALLAXMAP
    uv += ParallaxMapping(_ParallaxMap, sampler_ParallaxMap, viewDirTS, _Parallax, uv);
    #endif
}

half3 ApplyDetailAlbedo(float2 detailUV, half3 albedo, half mask)
{
    #if defined(_DETAIL_SCALED)
    half3 detail = _DetailAlbedoMap.Sample(sampler_DetailAlbedoMap, detailUV).rgb;
    return albedo * LerpWhiteTo(2 * detail, _DetailAlbedoMapScale * mask);
    #elif defined(_DETAIL_MULX2)
    return albedo * LerpWhiteTo(2 * _DetailAlbedoMap.Sample(sampler_DetailAlbedoMap, detailUV).rgb, mask);
    #else
    return albedo;
    #endif
}

half3 ApplyDetailNormal(float2 detailUV, half3 normalTS, half mask)
{
    #ifdef _DETAIL
    half3 detail = UnpackNormalScale(_DetailNormalMap.Sample(sampler_DetailNormalMap, detailUV), _DetailNormalMapScale);
    return lerp(normalTS, BlendNormalRNM(normalTS, normalize(detail)), mask);
    #else
    return normalTS;
    #endif
}

void InitializeStandardLitSurfaceData(float2 uv, out SurfaceData surface)
{
    half4 base = _BaseMap.Sample(sampler_BaseMap, uv);
    half4 gloss = SampleMetallicSpecGloss(uv, base.a);
    half2 coat = SampleClearCoat(uv);
    surface.alpha = Alpha(base.a, _BaseColor, _Cutoff);
    surface.albedo = AlphaModulate(base.rgb * _BaseColor.rgb, surface.alpha);
    #ifdef _SPECULAR_SETUP
    surface.metallic = 1;
    surface.specular = gloss.rgb;
    #else
    surface.metallic = gloss.r;
    surface.specular = 0;
    #endif
    surface.smoothness = gloss.a;
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale);
    surface.occlusion = SampleOcclusion(uv);
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
    surface.clearCoatMask = coat.x;
    surface.clearCoatSmoothness = coat.y;
    #ifdef _DETAIL
    half mask = _DetailMask.Sample(sampler_DetailMask, uv).a;
    float2 detailUV = TRANSFORM_TEX(uv, _DetailAlbedoMap);
    surface.albedo = ApplyDetailAlbedo(detailUV, surface.albedo, mask);
    surface.normalTS = ApplyDetailNormal(detailUV, surface.normalTS, mask);
    #endif
}
