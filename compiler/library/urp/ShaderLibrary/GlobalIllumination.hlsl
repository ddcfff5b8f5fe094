// Ambient light and reflection.
#include "core/ShaderLibrary/EntityLighting.hlsl"
#include "core/ShaderLibrary/ImageBasedLighting.hlsl"
#include "urp/ShaderLibrary/BRDF.hlsl"
#include "urp/ShaderLibrary/RealtimeLights.hlsl"

#define UNIVERSAL_GLOBAL_ILLUMINATION_INCLUDED

// The normal comes last, after one or two lightmap coordinates and the vertex's share of the light.
#define SAMPLE_GI(lightmapUV, second, ...) SampleSH(SHADERPORT_SECOND(__VA_ARGS__, __VA_ARGS__, 0))

half3 SampleSH(half3 normalWS) { return max(0, ShadeSH9(half4(normalWS, 1))); }

// The pixel does all of the work.
half3 SampleSHVertex(half3 normalWS) { return 0; }
half3 SampleSHPixel(half3 vertexShare, half3 normalWS) { return SampleSH(normalWS); }

half3 SampleLightmap(float2 uv, half3 normalWS) { return 0; }
half3 SampleLightmap(float2 staticUV, float2 dynamicUV, half3 normalWS) { return 0; }

half3 GlossyEnvironmentReflection(half3 direction, half perceptualRoughness, half occlusion)
{
    #ifdef _ENVIRONMENTREFLECTIONS_OFF
    return _GlossyEnvironmentColor.rgb * occlusion;
    #else
    return SampleReflection(direction, perceptualRoughness) * occlusion;
    #endif
}

half3 GlossyEnvironmentReflection(
    half3 direction, float3 positionWS, half perceptualRoughness, half occlusion, float2 screenUV = 0)
{
    return GlossyEnvironmentReflection(direction, perceptualRoughness, occlusion);
}

half3 GlobalIllumination(BRDFData data, half3 bakedGI, half occlusion, half3 normalWS, half3 viewDirectionWS)
{
    half3 reflection = GlossyEnvironmentReflection(reflect(-viewDirectionWS, normalWS), data.perceptualRoughness, 1);
    return EnvironmentBRDF(data, bakedGI, reflection, Pow4(1 - saturate(dot(normalWS, viewDirectionWS)))) * occlusion;
}

half3 GlobalIllumination(
    BRDFData data, half3 bakedGI, half occlusion, float3 positionWS, half3 normalWS, half3 viewDirectionWS)
{
    return GlobalIllumination(data, bakedGI, occlusion, normalWS, viewDirectionWS);
}

half3 GlobalIllumination(
    BRDFData data, BRDFData coat, float coatMask, half3 bakedGI, half occlusion, half3 normalWS, half3 viewDirectionWS)
{
    half3 base = GlobalIllumination(data, bakedGI, occlusion, normalWS, viewDirectionWS);
    #if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    half3 sheen = GlobalIllumination(coat, 0, occlusion, normalWS, viewDirectionWS);
    return base * (1 - coatMask * ClearCoatFresnel(normalWS, viewDirectionWS)) + sheen * coatMask;
    #else
    return base;
    #endif
}

half3 GlobalIllumination(
    BRDFData data, BRDFData coat, float coatMask, half3 bakedGI, half occlusion, float3 positionWS, half3 normalWS,
    half3 viewDirectionWS, float2 screenUV = 0)
{
    return GlobalIllumination(data, coat, coatMask, bakedGI, occlusion, normalWS, viewDirectionWS);
}

// No light is baked, so there is nothing to take out of the ambient light.
void MixRealtimeAndBakedGI(Light light, half3 normalWS, half3 bakedGI) {}
void MixRealtimeAndBakedGI(Light light, half3 normalWS, half3 bakedGI, half4 shadowMask) {}
void MixRealtimeAndBakedGI(Light light, half3 normalWS, half3 bakedGI, AmbientOcclusionFactor occlusion) {}
