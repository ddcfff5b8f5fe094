// What the deferred renderer's light programs share. Decals and fog effects borrow its camera ray.
#include "builtin/AutoLight.cginc"

#define UNITY_DEFERRED_LIBRARY_INCLUDED

sampler2D _CameraDepthTexture;
float4 _LightDir;
float4 _LightPos;
float4 _LightColor;
float4 unity_LightmapFade;
float _LightAsQuad;

struct unity_v2f_deferred
{
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
    float3 ray : TEXCOORD1;
};

// A light that covers the screen brings its rays in the normals.
unity_v2f_deferred vert_deferred(float4 vertex : POSITION, float3 normal : NORMAL)
{
    float4 clipPos = UnityObjectToClipPos(vertex);
    float3 ray = UnityObjectToViewPos(vertex) * float3(-1, -1, 1);
    unity_v2f_deferred output = { clipPos, ComputeScreenPos(clipPos), lerp(ray, normal, _LightAsQuad) };
    return output;
}

void UnityDeferredCalculateLightParams(
    unity_v2f_deferred input, out float3 worldPos, out float2 uv, out half3 lightDir, out float atten, out float fadeDistance)
{
    uv = input.uv.xy / input.uv.w;
    fadeDistance = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv));
    worldPos = mul(unity_CameraToWorld, float4(input.ray * (fadeDistance / input.ray.z), 1)).xyz;
    #if defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
    float3 toLight = _LightPos.xyz - worldPos;
    lightDir = normalize(toLight);
    atten = UnityLightFalloff(dot(toLight, toLight) * _LightPos.w);
    #else
    lightDir = -_LightDir.xyz;
    atten = 1;
    #endif
}
