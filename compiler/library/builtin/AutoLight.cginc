// A light's falloff, cookie and shadow, for ForwardBase and ForwardAdd passes.
//
// What the runtime supplies, besides what UnityShadowLibrary.cginc lists.
//
// SHADOWS_SCREEN: `_ShadowMapTexture` is a colour texture that covers the screen, bottom row first. Its red is 1 in
// the light and 1 minus the shadow's strength in shadow.
//
// `unity_WorldToLight` takes a world position to light space, where the light is at the origin and its range is 1.
// For a spot light +z is forward and w = 2 z tan(angle / 2), so that xy / w + 0.5 is the cookie's uv. For a
// directional light with a cookie, xy is that uv.
//
//   Keyword              _LightTexture0                     _LightTextureB0
//   POINT                falloff table
//   SPOT                 cookie in alpha, clamped           falloff table
//   POINT_COOKIE         cube cookie in alpha               falloff table
//   DIRECTIONAL_COOKIE   cookie in alpha, repeated
//
// The table holds `UnityLightFalloff(u)` in every channel. Only authors' own code reads it.
#include "builtin/UnityCG.cginc"
#include "builtin/UnityShadowLibrary.cginc"

#define AUTOLIGHT_INCLUDED

#if !defined(POINT) && !defined(SPOT) && !defined(DIRECTIONAL) && !defined(POINT_COOKIE) && !defined(DIRECTIONAL_COOKIE)
#define DIRECTIONAL 1
#endif

#if defined(SHADOWS_SCREEN)
sampler2D _ShadowMapTexture;
fixed unitySampleShadow(float4 screenPos) { return tex2Dproj(_ShadowMapTexture, screenPos).r; }
fixed UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos)
{
    return unitySampleShadow(screenPos);
}
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(output) output._ShadowCoord = ComputeScreenPos(output.pos);
#define SHADOW_ATTENUATION(input) unitySampleShadow(input._ShadowCoord)
#define UNITY_TRANSFER_SHADOW(output, lightmapUV) TRANSFER_SHADOW(output)
#define UNITY_SHADOW_ATTENUATION(input, worldPos) SHADOW_ATTENUATION(input)
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
fixed UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos)
{
    return UNITY_SHADOW_ATTENUATION(0, worldPos);
}
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(output) output._ShadowCoord = mul(unity_WorldToShadow[0], mul(unity_ObjectToWorld, v.vertex));
#define SHADOW_ATTENUATION(input) UnitySampleShadowmap(input._ShadowCoord)
#define UNITY_TRANSFER_SHADOW(output, lightmapUV)
#define UNITY_SHADOW_ATTENUATION(input, worldPos) \
    UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4((worldPos).xyz, 1)))
#elif defined(SHADOWS_CUBE)
fixed UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos)
{
    return UNITY_SHADOW_ATTENUATION(0, worldPos);
}
#define SHADOW_COORDS(index) float3 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(output) output._ShadowCoord = mul(unity_ObjectToWorld, v.vertex).xyz - _LightPositionRange.xyz;
#define SHADOW_ATTENUATION(input) UnitySampleShadowmap(input._ShadowCoord)
#define UNITY_TRANSFER_SHADOW(output, lightmapUV)
#define UNITY_SHADOW_ATTENUATION(input, worldPos) UnitySampleShadowmap((worldPos).xyz - _LightPositionRange.xyz)
#else
fixed UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos) { return 1; }
#define SHADOW_COORDS(index)
#define TRANSFER_SHADOW(output)
#define SHADOW_ATTENUATION(input) 1.0
#define UNITY_TRANSFER_SHADOW(output, lightmapUV)
#define UNITY_SHADOW_ATTENUATION(input, worldPos) 1.0
#endif

#define UNITY_SHADOW_COORDS(index) SHADOW_COORDS(index)
#define UNITY_READ_SHADOW_COORDS(input) 0

// `squared` is the square of the distance over the range.
fixed UnityLightFalloff(float squared) { return saturate((1 - squared) / 0.36) / (1 + 25 * squared); }

#ifdef POINT_COOKIE
samplerCUBE _LightTexture0;
#else
sampler2D _LightTexture0;
#endif
sampler2D _LightTextureB0;

#if defined(POINT)
#define SHADERPORT_LIGHT_COORD float3
fixed UnityLightAttenuation(float3 lightCoord) { return UnityLightFalloff(dot(lightCoord, lightCoord)); }
#elif defined(SPOT)
#define SHADERPORT_LIGHT_COORD float4
fixed UnitySpotCookie(float4 lightCoord) { return tex2D(_LightTexture0, lightCoord.xy / lightCoord.w + 0.5).a; }
fixed UnitySpotAttenuate(float3 lightCoord) { return UnityLightFalloff(dot(lightCoord, lightCoord)); }
fixed UnityLightAttenuation(float4 lightCoord)
{
    return lightCoord.z > 0 ? UnitySpotCookie(lightCoord) * UnitySpotAttenuate(lightCoord.xyz) : 0;
}
#elif defined(POINT_COOKIE)
#define SHADERPORT_LIGHT_COORD float3
fixed UnityLightAttenuation(float3 lightCoord)
{
    return UnityLightFalloff(dot(lightCoord, lightCoord)) * texCUBE(_LightTexture0, lightCoord).a;
}
#elif defined(DIRECTIONAL_COOKIE)
#define SHADERPORT_LIGHT_COORD float2
fixed UnityLightAttenuation(float2 lightCoord) { return tex2D(_LightTexture0, lightCoord).a; }
#endif

#if defined(POINT) || defined(SPOT) || defined(POINT_COOKIE) || defined(DIRECTIONAL_COOKIE)
#define DECLARE_LIGHT_COORDS(index) SHADERPORT_LIGHT_COORD _LightCoord : TEXCOORD##index;
#define COMPUTE_LIGHT_COORDS(output) \
    output._LightCoord = (SHADERPORT_LIGHT_COORD)mul(unity_WorldToLight, mul(unity_ObjectToWorld, v.vertex));
#define LIGHT_ATTENUATION(input) (UnityLightAttenuation(input._LightCoord) * SHADOW_ATTENUATION(input))
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) \
    SHADERPORT_LIGHT_COORD lightCoord = (SHADERPORT_LIGHT_COORD)mul(unity_WorldToLight, float4((worldPos).xyz, 1)); \
    fixed name = UnityLightAttenuation(lightCoord) * UNITY_SHADOW_ATTENUATION(input, worldPos);
#else
#define DECLARE_LIGHT_COORDS(index)
#define COMPUTE_LIGHT_COORDS(output)
#define LIGHT_ATTENUATION(input) SHADOW_ATTENUATION(input)
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) fixed name = UNITY_SHADOW_ATTENUATION(input, worldPos);
#endif

#define LIGHTING_COORDS(light, shadow) DECLARE_LIGHT_COORDS(light) SHADOW_COORDS(shadow)
#define TRANSFER_VERTEX_TO_FRAGMENT(output) COMPUTE_LIGHT_COORDS(output) TRANSFER_SHADOW(output)
#define UNITY_LIGHTING_COORDS(light, shadow) DECLARE_LIGHT_COORDS(light) SHADOW_COORDS(shadow)
#define UNITY_TRANSFER_LIGHTING(output, lightmapUV) COMPUTE_LIGHT_COORDS(output) UNITY_TRANSFER_SHADOW(output, lightmapUV)
