// From object space to clip space. Every `CGPROGRAM` includes it.
#include "builtin/UnityShaderVariables.cginc"

#define UNITY_SHADER_UTILITIES_INCLUDED

// A `float4` is cut to its first three lanes, so its w plays no part.
float4 UnityObjectToClipPos(float3 position)
{
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1)));
}
