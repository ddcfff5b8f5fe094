// From object space to clip space. Every `CGPROGRAM` includes it.
#include "builtin/UnityShaderVariables.cginc"

#define UNITY_SHADER_UTILITIES_INCLUDED

float4 UnityObjectToClipPos(float3 position)
{
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1)));
}

float4 UnityObjectToClipPos(float4 position)
{
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position.xyz, 1)));
}
