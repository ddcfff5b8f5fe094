// The depth of the opaque objects.
#include "urp/ShaderLibrary/Core.hlsl"

#define UNITY_DECLARE_DEPTH_TEXTURE_INCLUDED

Texture2D _CameraDepthTexture;
SamplerState sampler_CameraDepthTexture;
float4 _CameraDepthTexture_TexelSize;

float SampleSceneDepth(float2 uv) { return _CameraDepthTexture.SampleLevel(sampler_CameraDepthTexture, uv, 0).r; }
float SampleSceneDepth(float2 uv, SamplerState state) { return SampleSceneDepth(uv); }
float LoadSceneDepth(uint2 pixel) { return LOAD_TEXTURE2D(_CameraDepthTexture, pixel).r; }
