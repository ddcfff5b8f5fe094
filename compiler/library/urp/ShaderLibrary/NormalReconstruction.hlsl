// Positions and normals rebuilt from the depth texture.
#include "urp/ShaderLibrary/DeclareDepthTexture.hlsl"

float GetRawDepth(float2 uv) { return SampleSceneDepth(uv); }
float3 ViewSpacePosAtScreenUV(float2 uv) { return ComputeWorldSpacePosition(uv, SampleSceneDepth(uv), unity_MatrixInvP); }
float3 ViewSpacePosAtPixelPosition(float2 pixel) { return ViewSpacePosAtScreenUV(GetNormalizedScreenSpaceUV(pixel)); }

half3 ReconstructNormalDerivative(float2 pixel)
{
    float3 position = ViewSpacePosAtPixelPosition(pixel);
    float3 normal = normalize(cross(ddx(position), ddy(position)));
    return TransformViewToWorldDir(faceforward(normal, position, normal));
}
