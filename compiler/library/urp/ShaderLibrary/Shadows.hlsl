// Shadows. The main light has one cascade.
//
// What the runtime supplies under any of _MAIN_LIGHT_SHADOWS, _MAIN_LIGHT_SHADOWS_CASCADE and
// _MAIN_LIGHT_SHADOWS_SCREEN, which all mean the same here (_SHADOWS_SOFT softens the edge):
//
// `_MainLightShadowmapTexture` is a 2D depth texture with reversed depth, and `sampler_MainLightShadowmapTexture` a
// linear, clamping comparison sampler that passes on greater-equal. `_MainLightWorldToShadow[0]` takes a world
// position to the texture's own uv (0 to 1, v = 0 at the first row in memory) and the depth to compare, with w = 1.
// `_MainLightShadowParams` is (strength, 1 if soft, 0, 0), and all zero without shadows. `_MainLightShadowmapSize` is
// (1 / width, 1 / height, width, height).
//
// Under _ADDITIONAL_LIGHT_SHADOWS, `_AdditionalShadowLayers` is an array of such textures, with one layer for a spot
// light and six, in a cubemap's order, for a point light. `_AdditionalShadowParams[i]` is (strength, 1 if soft, 1 for a
// point light, first layer), and all zero without shadows. `_AdditionalLightsToShadow[i]` gives uv and depth once divided
// by w: for a spot light from a world position, and for a point light from an offset in the axes of a face.
//
// A ShadowCaster pass gets the light's view and projection as the camera's, `_LightDirection` (the unit vector toward
// the light), and `_ShadowBias` = (offset toward the light, offset along the normal, 0, 0): both are in world units,
// and at most 0.
#include "urp/ShaderLibrary/Core.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "common/ShadowFilter.hlsl"

#define UNIVERSAL_SHADOWS_INCLUDED

#define MAX_SHADOW_CASCADES 4

#ifndef _RECEIVE_SHADOWS_OFF
#if defined(_MAIN_LIGHT_SHADOWS) || defined(_MAIN_LIGHT_SHADOWS_CASCADE) || defined(_MAIN_LIGHT_SHADOWS_SCREEN)
#define MAIN_LIGHT_CALCULATE_SHADOWS
#ifndef _MAIN_LIGHT_SHADOWS_CASCADE
#define REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR
#endif
#endif
#ifdef _ADDITIONAL_LIGHT_SHADOWS
#define ADDITIONAL_LIGHT_CALCULATE_SHADOWS
#endif
#endif

#if defined(_SHADOWS_SOFT) || defined(_SHADOWS_SOFT_LOW) || defined(_SHADOWS_SOFT_MEDIUM) || defined(_SHADOWS_SOFT_HIGH)
#define SHADERPORT_IS_SOFT(params) (params.y > 0)
#else
#define SHADERPORT_IS_SOFT(params) false
#endif

#define REQUIRES_WORLD_SPACE_POS_INTERPOLATOR
#define BEYOND_SHADOW_FAR(shadowCoord) (shadowCoord.z <= 0.0 || shadowCoord.z >= 1.0)
// Shaders count on the semicolon.
#define SAMPLE_SHADOWMASK(uv) half4(1, 1, 1, 1);

Texture2D _MainLightShadowmapTexture;
SamplerComparisonState sampler_MainLightShadowmapTexture;
float4x4 _MainLightWorldToShadow[5];
half4 _MainLightShadowParams;
float4 _MainLightShadowmapSize;
Texture2DArray _AdditionalShadowLayers;
SamplerComparisonState sampler_AdditionalShadowLayers;
half4 _AdditionalShadowParams[8];
float4x4 _AdditionalLightsToShadow[8];
float4 _ShadowBias;
SamplerComparisonState sampler_LinearClampCompare;

struct ShadowSamplingData
{
    half4 shadowOffset0;
    half4 shadowOffset1;
    float4 shadowmapSize;
    half softShadowQuality;
};

ShadowSamplingData GetMainLightShadowSamplingData()
{
    ShadowSamplingData data = { (half4)0, (half4)0, _MainLightShadowmapSize, _MainLightShadowParams.y };
    return data;
}

half4 GetMainLightShadowParams() { return _MainLightShadowParams; }
half GetMainLightShadowStrength() { return _MainLightShadowParams.x; }
half ComputeCascadeIndex(float3 positionWS) { return 0; }

float4 TransformWorldToShadowCoord(float3 positionWS)
{
    return float4(mul(_MainLightWorldToShadow[0], float4(positionWS, 1)).xyz, 0);
}

float4 GetShadowCoord(VertexPositionInputs vertex) { return TransformWorldToShadowCoord(vertex.positionWS); }

// Whatever lies outside the map is lit.
half WithinShadowMap(float3 coord, half lit, half strength) { return all(abs(coord - 0.5) < 0.5) ? lerp(1, lit, strength) : 1; }

half ShadowAt(Texture2D map, SamplerComparisonState comparison, float3 coord, half4 params)
{
    if (SHADERPORT_IS_SOFT(params))
        return WithinShadowMap(coord, SampleShadowSoft(map, comparison, coord), params.x);
    return WithinShadowMap(coord, map.SampleCmpLevelZero(comparison, coord.xy, coord.z), params.x);
}

real SampleShadowmap(
    Texture2D map, SamplerComparisonState comparison, float4 shadowCoord, ShadowSamplingData data, half4 shadowParams,
    bool isPerspective = true)
{
    return ShadowAt(map, comparison, isPerspective ? shadowCoord.xyz / shadowCoord.w : shadowCoord.xyz, shadowParams);
}

// The order of arguments before version 10.
real SampleShadowmap(
    float4 shadowCoord, Texture2D map, SamplerComparisonState comparison, ShadowSamplingData data, half strength,
    bool isPerspective = true)
{
    return SampleShadowmap(map, comparison, shadowCoord, data, strength, isPerspective);
}

half MainLightRealtimeShadow(float4 shadowCoord)
{
    #ifdef MAIN_LIGHT_CALCULATE_SHADOWS
    return ShadowAt(
        _MainLightShadowmapTexture, sampler_MainLightShadowmapTexture, shadowCoord.xyz, _MainLightShadowParams);
    #else
    return 1;
    #endif
}

half MainLightShadow(float4 shadowCoord, float3 positionWS, half4 shadowMask, half4 occlusionProbeChannels)
{
    return MainLightRealtimeShadow(shadowCoord);
}

half SampleScreenSpaceShadowmap(float4 shadowCoord) { return MainLightRealtimeShadow(shadowCoord); }

half4 GetAdditionalLightShadowParams(int index)
{
    half4 params = _AdditionalShadowParams[index];
    return half4(params.xyz, params.x > 0 ? params.w : -1);
}

half GetAdditionalLightShadowStrenth(int index) { return _AdditionalShadowParams[index].x; }

// An offset in the axes of the cubemap face that it points at, and the number of that face.
float4 OffsetInCubeFace(float3 offset)
{
    float3 size = abs(offset);
    float3 axis = size.x >= max(size.y, size.z) ? float3(1, 0, 0) : size.y >= size.z ? float3(0, 1, 0) : float3(0, 0, 1);
    float side = sign(dot(axis, offset));
    float3 forward = axis * side, up = float3(0, 1 - axis.y, -forward.y);
    return float4(mul(float3x3(cross(up, forward), up, forward), offset), dot(axis, float3(0, 2, 4)) + (side < 0));
}

half AdditionalLightRealtimeShadow(int index, float3 positionWS)
{
    #ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    half4 params = _AdditionalShadowParams[index];
    if (params.x == 0)
        return 1;
    float4 place = params.z > 0 ? OffsetInCubeFace(positionWS - _AdditionalLightsPosition[index].xyz) : float4(positionWS, 0);
    float4 projected = mul(_AdditionalLightsToShadow[index], float4(place.xyz, 1));
    float3 coord = projected.xyz / projected.w, texel = float3(coord.xy, params.w + place.w);
    half lit;
    if (SHADERPORT_IS_SOFT(params))
        lit = SampleShadowSoft(_AdditionalShadowLayers, sampler_AdditionalShadowLayers, texel, coord.z);
    else
        lit = _AdditionalShadowLayers.SampleCmpLevelZero(sampler_AdditionalShadowLayers, texel, coord.z);
    return WithinShadowMap(coord, lit, params.x);
    #else
    return 1;
    #endif
}

half AdditionalLightRealtimeShadow(int index, float3 positionWS, half3 direction)
{
    return AdditionalLightRealtimeShadow(index, positionWS);
}

half AdditionalLightShadow(int index, float3 positionWS, half3 direction, half4 shadowMask, half4 channels)
{
    return AdditionalLightRealtimeShadow(index, positionWS);
}

half GetShadowFade(float3 positionWS) { return 0; }
half GetMainLightShadowFade(float3 positionWS) { return 0; }
half GetAdditionalLightShadowFade(float3 positionWS) { return 0; }
float ApplyShadowFade(float attenuation, float3 positionWS) { return attenuation; }
half MixRealtimeAndBakedShadows(half realtime, half baked, half fade) { return lerp(realtime, baked, fade); }

float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection)
{
    float grazing = 1 - saturate(dot(lightDirection, normalWS));
    return positionWS + lightDirection * _ShadowBias.x + normalWS * (grazing * _ShadowBias.y);
}

// Flattens what lies before the near plane onto it, so that it still casts.
float4 ApplyShadowClamping(float4 positionCS) { return float4(positionCS.xy, min(positionCS.z, positionCS.w), positionCS.w); }
