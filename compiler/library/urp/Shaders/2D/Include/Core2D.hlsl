// What Unity's sprite renderer gives a shader. Here it is white and unflipped, and has no bones.
#include "urp/ShaderLibrary/Core.hlsl"

static const float4 unity_SpriteColor = 1;
static const float4 unity_SpriteProps = float4(1, 1, -1, 0);

#define UNITY_SKINNED_VERTEX_INPUTS
#define UNITY_SKINNED_VERTEX_COMPUTE(input)

void SetUpSpriteInstanceProperties() {}
float3 UnityFlipSprite(float3 position, float2 flip) { return position * float3(flip, 1); }
