// Screen positions.
#include "common/Engine.hlsl"

float4 ComputeScreenPos(float4 clipPos)
{
    return float4((float2(clipPos.x, clipPos.y * _ProjectionParams.x) + clipPos.w) * 0.5, clipPos.zw);
}

float4 ComputeNonStereoScreenPos(float4 clipPos) { return ComputeScreenPos(clipPos); }
float2 TransformStereoScreenSpaceTex(float2 uv, float w) { return uv; }
