// The lights' uniforms, and `InputData`.
#include "urp/ShaderLibrary/UnityInput.hlsl"
#include "core/ShaderLibrary/SpaceTransforms.hlsl"
#include "common/Instancing.hlsl"

#define UNIVERSAL_INPUT_INCLUDED

#define MAX_VISIBLE_LIGHTS 8
#define USE_FORWARD_PLUS 0
#define USE_CLUSTER_LIGHT_LOOP 0
#define USE_STRUCTURED_BUFFER_FOR_LIGHT_DATA 0

#define UNITY_MATRIX_I_M unity_WorldToObject
#define UNITY_MATRIX_I_P unity_MatrixInvP
#define UNITY_MATRIX_I_VP unity_MatrixInvVP
#define UNITY_PREV_MATRIX_M unity_ObjectToWorld
#define UNITY_PREV_MATRIX_I_M unity_WorldToObject

float4 _ScaledScreenParams;
half4 _GlossyEnvironmentColor;
float4 _MainLightPosition;
half4 _MainLightColor;
half4 _AdditionalLightsCount;
float4 _AdditionalLightsPosition[MAX_VISIBLE_LIGHTS];
half4 _AdditionalLightsColor[MAX_VISIBLE_LIGHTS];
half4 _AdditionalLightsAttenuation[MAX_VISIBLE_LIGHTS];
half4 _AdditionalLightsSpotDir[MAX_VISIBLE_LIGHTS];

static const half4 _SubtractiveShadowColor = 0;
static const half4 _MainLightOcclusionProbes = half4(1, 0, 0, 0);
static const half4 _AmbientOcclusionParam = 0;
static const uint _MainLightLayerMask = 1;
static const float _AlphaToMaskAvailable = 0;

struct InputData
{
    float3 positionWS;
    float4 positionCS;
    float3 normalWS;
    half3 viewDirectionWS;
    float4 shadowCoord;
    half fogCoord;
    half3 vertexLighting;
    half3 bakedGI;
    float2 normalizedScreenSpaceUV;
    half4 shadowMask;
    half3x3 tangentToWorld;
};
