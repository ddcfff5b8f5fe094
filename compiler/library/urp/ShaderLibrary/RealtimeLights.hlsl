// The main light and the additional ones.
//
// For additional light i, `_AdditionalLightsPosition[i]` is (position, 1) or (direction toward it, 0), and
// `_AdditionalLightsAttenuation[i]` is (1 / range², unused, s, -s cos(outer / 2)), with s = 1 / (cos(inner / 2) -
// cos(outer / 2)). A directional light has x = 0, and any light but a spot has zw = (0, 1).
// `_AdditionalLightsSpotDir[i]` points against a spot's beam.
#include "urp/ShaderLibrary/AmbientOcclusion.hlsl"
#include "urp/ShaderLibrary/LightCookie/LightCookie.hlsl"
#include "urp/ShaderLibrary/Shadows.hlsl"

#define UNIVERSAL_REALTIME_LIGHTS_INCLUDED

#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0u; lightIndex < count; ++lightIndex) {
#define LIGHT_LOOP_END }
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT 0
#define FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK
#define CLUSTER_LIGHT_LOOP_SUBTRACTIVE_LIGHT_CHECK

struct Light
{
    half3 direction;
    half3 color;
    float distanceAttenuation;
    half shadowAttenuation;
    uint layerMask;
};

// The inverse square, closed by a window that reaches 0 at the range.
float DistanceAttenuation(float squared, half2 falloff) { return Sq(saturate(1 - Sq(squared * falloff.x))) / squared; }

half AngleAttenuation(half3 spotDirection, half3 lightDirection, half2 cone)
{
    return Sq(saturate(dot(spotDirection, lightDirection) * cone.x + cone.y));
}

Light GetMainLight()
{
    Light light = { _MainLightPosition.xyz, _MainLightColor.rgb, 1, 1, 1 };
    return light;
}

Light GetMainLight(float4 shadowCoord)
{
    Light light = { _MainLightPosition.xyz, _MainLightColor.rgb, 1, MainLightRealtimeShadow(shadowCoord), 1 };
    return light;
}

Light GetMainLight(float4 shadowCoord, float3 positionWS, half4 shadowMask) { return GetMainLight(shadowCoord); }

Light GetMainLight(InputData inputData, half4 shadowMask, AmbientOcclusionFactor occlusion)
{
    return GetMainLight(inputData.shadowCoord);
}

int GetAdditionalLightsCount() { return (int)_AdditionalLightsCount.x; }
int GetPerObjectLightIndex(uint index) { return index; }
uint GetPerObjectLightIndexOffset() { return 0; }

// As in Unity, only the overloads that take a mask give shadows.
Light GetAdditionalLight(uint index, float3 positionWS)
{
    float4 position = _AdditionalLightsPosition[index];
    half4 shape = _AdditionalLightsAttenuation[index];
    float3 toLight = position.xyz - positionWS * position.w;
    float squared = max(dot(toLight, toLight), HALF_MIN);
    half3 direction = toLight * rsqrt(squared);
    float cone = AngleAttenuation(_AdditionalLightsSpotDir[index].xyz, direction, shape.zw);
    Light light = { direction, _AdditionalLightsColor[index].rgb, DistanceAttenuation(squared, shape.xy) * cone, 1, 1 };
    return light;
}

Light GetAdditionalLight(uint index, float3 positionWS, half4 shadowMask)
{
    Light light = GetAdditionalLight(index, positionWS);
    light.shadowAttenuation = AdditionalLightRealtimeShadow(index, positionWS);
    return light;
}

Light GetAdditionalLight(uint index, InputData inputData, half4 shadowMask, AmbientOcclusionFactor occlusion)
{
    return GetAdditionalLight(index, inputData.positionWS, shadowMask);
}

Light GetAdditionalPerObjectLight(int index, float3 positionWS) { return GetAdditionalLight(index, positionWS); }
half4 CalculateShadowMask(InputData inputData) { return 1; }
