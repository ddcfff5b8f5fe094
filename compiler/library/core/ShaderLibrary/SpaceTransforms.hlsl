// Positions, directions and normals between object, world, view, clip and tangent space.
#include "core/ShaderLibrary/Common.hlsl"

#define UNITY_SPACE_TRANSFORMS_INCLUDED

float4x4 GetObjectToWorldMatrix() { return unity_ObjectToWorld; }
float4x4 GetWorldToObjectMatrix() { return unity_WorldToObject; }
float4x4 GetPrevObjectToWorldMatrix() { return unity_ObjectToWorld; }
float4x4 GetPrevWorldToObjectMatrix() { return unity_WorldToObject; }
float4x4 GetWorldToViewMatrix() { return unity_MatrixV; }
float4x4 GetViewToWorldMatrix() { return unity_MatrixInvV; }
float4x4 GetWorldToHClipMatrix() { return unity_MatrixVP; }
float4x4 GetViewToHClipMatrix() { return UNITY_MATRIX_P; }
float3 GetAbsolutePositionWS(float3 positionWS) { return positionWS; }
float3 GetCameraRelativePositionWS(float3 positionWS) { return positionWS; }
real GetOddNegativeScale() { return unity_WorldTransformParams.w; }

float3 TransformObjectToWorld(float3 positionOS) { return mul(unity_ObjectToWorld, float4(positionOS, 1)).xyz; }
float3 TransformWorldToObject(float3 positionWS) { return mul(unity_WorldToObject, float4(positionWS, 1)).xyz; }
float3 TransformWorldToView(float3 positionWS) { return mul(unity_MatrixV, float4(positionWS, 1)).xyz; }
float3 TransformViewToWorld(float3 positionVS) { return mul(unity_MatrixInvV, float4(positionVS, 1)).xyz; }
float4 TransformWorldToHClip(float3 positionWS) { return mul(unity_MatrixVP, float4(positionWS, 1)); }
float4 TransformWViewToHClip(float3 positionVS) { return mul(UNITY_MATRIX_P, float4(positionVS, 1)); }

float4 TransformObjectToHClip(float3 positionOS)
{
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(positionOS, 1)));
}

float3 NormalizeIf(bool wanted, float3 v) { return wanted ? SafeNormalize(v) : v; }

float3 TransformObjectToWorldDir(float3 directionOS) { return SafeNormalize(mul((float3x3)unity_ObjectToWorld, directionOS)); }
float3 TransformObjectToWorldDir(float3 directionOS, bool unit)
{
    return NormalizeIf(unit, mul((float3x3)unity_ObjectToWorld, directionOS));
}

float3 TransformWorldToObjectDir(float3 directionWS, bool unit = true)
{
    return NormalizeIf(unit, mul((float3x3)unity_WorldToObject, directionWS));
}

float3 TransformWorldToViewDir(float3 directionWS, bool unit = false)
{
    return NormalizeIf(unit, mul((float3x3)unity_MatrixV, directionWS));
}

float3 TransformViewToWorldDir(float3 directionVS, bool unit = false)
{
    return NormalizeIf(unit, mul((float3x3)unity_MatrixInvV, directionVS));
}

float3 TransformWorldToHClipDir(float3 directionWS, bool unit = false)
{
    return NormalizeIf(unit, mul((float3x3)unity_MatrixVP, directionWS));
}

float3 TransformObjectToWorldNormal(float3 normalOS) { return SafeNormalize(mul(normalOS, (float3x3)unity_WorldToObject)); }
float3 TransformObjectToWorldNormal(float3 normalOS, bool unit)
{
    return NormalizeIf(unit, mul(normalOS, (float3x3)unity_WorldToObject));
}

float3 TransformWorldToObjectNormal(float3 normalWS, bool unit = true)
{
    return NormalizeIf(unit, mul(normalWS, (float3x3)unity_ObjectToWorld));
}

float3 TransformWorldToViewNormal(float3 normalWS, bool unit = false) { return TransformWorldToViewDir(normalWS, unit); }
float3 TransformViewToWorldNormal(float3 normalVS, bool unit = false) { return TransformViewToWorldDir(normalVS, unit); }

// A tangent frame's rows are the tangent, the bitangent and the normal.
real3x3 CreateTangentToWorld(real3 normal, real3 tangent, real tangentSign)
{
    return real3x3(tangent, cross(normal, tangent) * (tangentSign * GetOddNegativeScale()), normal);
}

real3 TransformTangentToWorld(real3 normalTS, real3x3 frame) { return mul(normalTS, frame); }
real3 TransformTangentToWorld(real3 normalTS, real3x3 frame, bool unit) { return NormalizeIf(unit, mul(normalTS, frame)); }

real3 TransformWorldToTangentDir(real3 directionWS, real3x3 frame, bool unit = false)
{
    return NormalizeIf(unit, mul(frame, directionWS));
}

// The inverse of a frame up to a positive factor, transposed. It serves frames that interpolation has skewed.
real3x3 DualFrame(real3x3 frame)
{
    real3x3 cofactors = real3x3(cross(frame[1], frame[2]), cross(frame[2], frame[0]), cross(frame[0], frame[1]));
    return cofactors * FastSign(dot(frame[0], cofactors[0]));
}

real3 TransformWorldToTangent(real3 normalWS, real3x3 frame, bool unit = true)
{
    real3 normalTS = mul(DualFrame(frame), normalWS);
    return unit ? SafeNormalize(normalTS) : normalTS / abs(determinant(frame));
}

real3 TransformTangentToWorldDir(real3 directionTS, real3x3 frame, bool unit = false)
{
    return NormalizeIf(unit, mul(directionTS, DualFrame(frame)) / abs(determinant(frame)));
}

real3 TransformTangentToObject(real3 normalTS, real3x3 frame) { return TransformWorldToObjectNormal(mul(normalTS, frame)); }

real3 TransformObjectToTangent(real3 normalOS, real3x3 frame)
{
    return TransformWorldToTangent(TransformObjectToWorldNormal(normalOS, false), frame);
}
