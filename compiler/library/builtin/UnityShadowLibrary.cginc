// Reading the shadow maps of spot and point lights.
//
// What the runtime supplies. Depth is reversed, and `sampler_ShadowMapTexture` is a linear, clamping comparison
// sampler that passes on greater-equal. `_LightShadowData.x` is 1 minus the shadow's strength.
//
// SPOT with SHADOWS_DEPTH: `_ShadowMapTexture` is a 2D depth texture. `unity_WorldToShadow[0]` takes a world position
// to coordinates which, once divided by w, are the texture's own uv (0 to 1, v = 0 at the first row in memory) and
// the depth to compare.
//
// SHADOWS_CUBE: `_ShadowMapTexture` is a cube depth texture, read along world position - `_LightPositionRange.xyz`
// (w is 1 / range). Each face is drawn with a reversed 90 degree projection from n to f, and `_LightProjectionParams`
// is (f / (n - f), n f / (n - f), bias, scale): a distance d along the face's axis compares as (d - bias) * scale, so
// no bias is (0, 1).
//
// A ShadowCaster pass gets the light's view and projection as the camera's, `_WorldSpaceLightPos0`, and
// `unity_LightShadowBias` = (clip z offset, at most 0; 1 to clamp to the near plane, else 0; inward offset in world
// units; 0). All zero gives plain depth, as `_CameraDepthTexture` needs.
#include "builtin/UnityShaderVariables.cginc"
#include "common/ShadowFilter.hlsl"

#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

#if defined(SHADOWS_DEPTH) && defined(SPOT)
#define SHADOWMAPSAMPLER_DEFINED
Texture2D _ShadowMapTexture;
SamplerComparisonState sampler_ShadowMapTexture;

fixed UnitySampleShadowmap(float4 shadowCoord)
{
    float3 coord = shadowCoord.xyz / shadowCoord.w;
    #ifdef SHADOWS_SOFT
    half lit = SampleShadowSoft(_ShadowMapTexture, sampler_ShadowMapTexture, coord);
    #else
    half lit = UNITY_SAMPLE_SHADOW(_ShadowMapTexture, coord);
    #endif
    return lerp(_LightShadowData.x, 1, lit);
}
#elif defined(SHADOWS_CUBE)
TextureCube _ShadowMapTexture;
SamplerComparisonState sampler_ShadowMapTexture;

half UnitySampleShadowmap(float3 fromLight)
{
    float3 axes = abs(fromLight);
    float along = max(max(axes.x, max(axes.y, axes.z)) - _LightProjectionParams.z, 0.00001) * _LightProjectionParams.w;
    float depth = 1 + _LightProjectionParams.x - _LightProjectionParams.y / along;
    #ifdef SHADOWS_SOFT
    // Two texels, which is little enough that a tap across the edge of a face stays within the bias.
    float2 spread = float2(1, -1) * along / 256;
    half lit = 0.25 * (
        _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, fromLight + spread.xxx, depth)
        + _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, fromLight + spread.xyy, depth)
        + _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, fromLight + spread.yxy, depth)
        + _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, fromLight + spread.yyx, depth));
    #else
    half lit = _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, fromLight, depth);
    #endif
    return lerp(_LightShadowData.x, 1, lit);
}
#endif

// Nothing is baked, and shadows do not fade with distance.
fixed UnitySampleBakedOcclusion(float2 lightmapUV, float3 worldPos) { return 1; }
fixed4 UnityGetRawBakedOcclusions(float2 lightmapUV, float3 worldPos) { return 1; }
float UnityComputeShadowFadeDistance(float3 worldPos, float eyeDepth) { return eyeDepth; }
half UnityComputeShadowFade(float fadeDistance) { return 0; }
half UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade) { return saturate(realtime + fade); }
