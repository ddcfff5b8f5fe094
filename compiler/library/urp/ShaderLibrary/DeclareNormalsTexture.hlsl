// The world normals of the opaque objects, from -1 to 1, as their DepthNormals passes wrote them.
#include "urp/ShaderLibrary/Core.hlsl"

#define UNITY_DECLARE_NORMALS_TEXTURE_INCLUDED

Texture2D _CameraNormalsTexture;
SamplerState sampler_CameraNormalsTexture;
float4 _CameraNormalsTexture_TexelSize;

float3 SampleSceneNormals(float2 uv) { return _CameraNormalsTexture.SampleLevel(sampler_CameraNormalsTexture, uv, 0).xyz; }
float3 SampleSceneNormals(float2 uv, SamplerState state) { return _CameraNormalsTexture.SampleLevel(state, uv, 0).xyz; }
float3 LoadSceneNormals(uint2 pixel) { return LOAD_TEXTURE2D(_CameraNormalsTexture, pixel).xyz; }
