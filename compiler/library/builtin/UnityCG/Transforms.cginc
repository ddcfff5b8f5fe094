// Positions, directions and depths in object, world, view, clip and screen space.
#include "builtin/UnityShaderVariables.cginc"
#include "common/Screen.hlsl"

float4 UnityWorldToClipPos(float3 position) { return mul(unity_MatrixVP, float4(position, 1)); }
float4 UnityViewToClipPos(float3 position) { return mul(UNITY_MATRIX_P, float4(position, 1)); }
float3 UnityWorldToViewPos(float3 position) { return mul(unity_MatrixV, float4(position, 1)).xyz; }

float3 UnityObjectToViewPos(float3 position)
{
    return mul(unity_MatrixV, mul(unity_ObjectToWorld, float4(position, 1))).xyz;
}


float3 UnityObjectToWorldDir(float3 direction) { return normalize(mul((float3x3)unity_ObjectToWorld, direction)); }
float3 UnityWorldToObjectDir(float3 direction) { return normalize(mul((float3x3)unity_WorldToObject, direction)); }
float3 UnityObjectToWorldNormal(float3 normal) { return normalize(mul(normal, (float3x3)unity_WorldToObject)); }

float2 TransformViewToProjection(float2 offset) { return mul((float2x2)UNITY_MATRIX_P, offset); }
float3 TransformViewToProjection(float3 offset) { return mul((float3x3)UNITY_MATRIX_P, offset); }

// None of the directions to the light or the camera is normalised.
float3 UnityWorldSpaceLightDir(float3 worldPos)
{
    #ifdef USING_DIRECTIONAL_LIGHT
    return _WorldSpaceLightPos0.xyz;
    #else
    return _WorldSpaceLightPos0.xyz - worldPos * _WorldSpaceLightPos0.w;
    #endif
}

float3 WorldSpaceLightDir(float4 vertex) { return UnityWorldSpaceLightDir(mul(unity_ObjectToWorld, vertex).xyz); }

float3 ObjSpaceLightDir(float4 vertex)
{
    return mul(unity_WorldToObject, _WorldSpaceLightPos0).xyz - vertex.xyz * _WorldSpaceLightPos0.w;
}

float3 UnityWorldSpaceViewDir(float3 worldPos) { return _WorldSpaceCameraPos - worldPos; }
float3 WorldSpaceViewDir(float4 vertex) { return _WorldSpaceCameraPos - mul(unity_ObjectToWorld, vertex).xyz; }

float3 ObjSpaceViewDir(float4 vertex)
{
    return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1)).xyz - vertex.xyz;
}

#define SCALED_NORMAL v.normal
#define TANGENT_SPACE_ROTATION \
    float3 binormal = v.tangent.w * cross(normalize(v.normal), normalize(v.tangent.xyz)); \
    float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal)

// `uv` has no brackets round it, as in Unity: of a sum, only the last term is tiled.
#define TRANSFORM_TEX(uv, name) (uv.xy * name##_ST.xy + name##_ST.zw)
#define TRANSFORM_UV(index) v.texcoord.xy
float2 MultiplyUV(float4x4 transform, float2 uv) { return mul(transform, float4(uv, 0, 0)).xy; }

float4 ComputeGrabScreenPos(float4 clipPos)
{
    return float4((float2(clipPos.x, -clipPos.y) + clipPos.w) * 0.5, clipPos.zw);
}

float4 UnityPixelSnap(float4 clipPos)
{
    float2 halfSize = _ScreenParams.xy * 0.5;
    return float4(round(clipPos.xy / clipPos.w * halfSize) / halfSize * clipPos.w, clipPos.zw);
}

#define UnityStereoTransformScreenSpaceTex(uv) uv
#define UnityStereoClamp(uv, scaleAndOffset) uv
float2 UnityStereoScreenSpaceUVAdjust(float2 uv, float4 tiling) { return uv * tiling.xy + tiling.zw; }
float4 UnityStereoScreenSpaceUVAdjust(float4 uvs, float4 tiling) { return uvs * tiling.xyxy + tiling.zwzw; }

float Linear01Depth(float depth) { return 1 / (_ZBufferParams.x * depth + _ZBufferParams.y); }
float LinearEyeDepth(float depth) { return 1 / (_ZBufferParams.z * depth + _ZBufferParams.w); }

#define DECODE_EYEDEPTH(depth) LinearEyeDepth(depth)
#define COMPUTE_EYEDEPTH(output) output = -UnityObjectToViewPos(v.vertex).z
#define COMPUTE_DEPTH_01 -(UnityObjectToViewPos(v.vertex).z * _ProjectionParams.w)
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))
#define UNITY_TRANSFER_DEPTH(output)
#define UNITY_OUTPUT_DEPTH(input) return 0
