// What a Meta pass tells the light baker. Such passes compile, but nothing bakes.
#include "common/Engine.hlsl"

static const bool4 unity_MetaVertexControl = bool4(true, false, false, false);
static const bool4 unity_MetaFragmentControl = bool4(true, false, false, false);
static const float unity_OneOverOutputBoost = 1;
static const float unity_MaxOutputValue = 1;
static const float unity_UseLinearSpace = 0;

struct UnityMetaInput
{
    half3 Albedo;
    half3 Emission;
    half3 SpecularColor;
};

float4 UnityMetaVertexPosition(float3 vertex, float2 staticUV, float2 dynamicUV, float4 staticST, float4 dynamicST)
{
    return mul(unity_MatrixVP, float4(staticUV * staticST.xy + staticST.zw, 0, 1));
}

float4 UnityMetaVertexPosition(float3 vertex, float2 staticUV, float2 dynamicUV)
{
    return UnityMetaVertexPosition(vertex, staticUV, dynamicUV, unity_LightmapST, unity_DynamicLightmapST);
}

half4 UnityMetaFragment(UnityMetaInput input) { return half4(input.Albedo, 1); }
