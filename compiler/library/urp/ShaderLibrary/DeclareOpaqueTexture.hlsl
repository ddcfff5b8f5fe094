// The picture of the opaque objects.
#include "urp/ShaderLibrary/Core.hlsl"

#define UNITY_DECLARE_OPAQUE_TEXTURE_INCLUDED

Texture2D _CameraOpaqueTexture;
SamplerState sampler_CameraOpaqueTexture;
float4 _CameraOpaqueTexture_TexelSize;

float3 SampleSceneColor(float2 uv) { return _CameraOpaqueTexture.SampleLevel(sampler_CameraOpaqueTexture, uv, 0).rgb; }
float3 SampleSceneColor(float2 uv, SamplerState state) { return _CameraOpaqueTexture.SampleLevel(state, uv, 0).rgb; }
float3 LoadSceneColor(uint2 pixel) { return LOAD_TEXTURE2D(_CameraOpaqueTexture, pixel).rgb; }
