// The vertex, and the light that reaches it, in the forward and deferred passes of Lit and Simple Lit.
#include "urp/ShaderLibrary/Lighting.hlsl"

#if defined(_NORMALMAP) || defined(_PARALLAXMAP) || defined(_DETAIL)
#define REQUIRES_WORLD_SPACE_TANGENT_INTERPOLATOR
#endif

struct Attributes
{
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float2 staticLightmapUV : TEXCOORD1;
};

struct Varyings
{
    float2 uv : TEXCOORD0;
    float3 positionWS : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
    half4 tangentWS : TEXCOORD3;
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    half4 fogFactorAndVertexLight : TEXCOORD5;
    #else
    half fogFactor : TEXCOORD5;
    #endif
    #ifdef REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR
    float4 shadowCoord : TEXCOORD6;
    #endif
    half3 vertexSH : TEXCOORD8;
    float4 positionCS : SV_POSITION;
};

Varyings LitPassVertex(Attributes input)
{
    Varyings output = (Varyings)0;
    output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
    output.positionWS = TransformObjectToWorld(input.positionOS.xyz);
    output.positionCS = TransformWorldToHClip(output.positionWS);
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
    output.tangentWS = half4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w * GetOddNegativeScale());
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    output.fogFactorAndVertexLight.yzw = VertexLighting(output.positionWS, output.normalWS);
    #endif
    #ifdef REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR
    output.shadowCoord = TransformWorldToShadowCoord(output.positionWS);
    #endif
    return output;
}

void InitializeInputData(Varyings input, half3 normalTS, out InputData inputData)
{
    inputData = (InputData)0;
    inputData.positionWS = input.positionWS;
    #if defined(_NORMALMAP) || defined(_DETAIL)
    half3 bitangent = cross(input.normalWS, input.tangentWS.xyz) * input.tangentWS.w;
    inputData.tangentToWorld = half3x3(input.tangentWS.xyz, bitangent, input.normalWS);
    inputData.normalWS = normalize(mul(normalTS, inputData.tangentToWorld));
    #else
    inputData.normalWS = normalize(input.normalWS);
    #endif
    inputData.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
    #ifdef MAIN_LIGHT_CALCULATE_SHADOWS
    inputData.shadowCoord = TransformWorldToShadowCoord(input.positionWS);
    #endif
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    inputData.fogCoord = InitializeInputDataFog(float4(input.positionWS, 1), 0);
    #endif
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    inputData.vertexLighting = input.fogFactorAndVertexLight.yzw;
    #endif
    inputData.bakedGI = SampleSH(inputData.normalWS);
    inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS.xy);
    inputData.shadowMask = 1;
}
