// A whole ShadowCaster pass.
#include "urp/ShaderLibrary/Shadows.hlsl"
#include "common/urp/Cutout.hlsl"

float3 _LightDirection;
float3 _LightPosition;

struct Attributes
{
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float2 texcoord : TEXCOORD0;
};

struct Varyings
{
    float2 uv : TEXCOORD0;
    float4 positionCS : SV_POSITION;
};

float4 GetShadowPositionHClip(Attributes input)
{
    float3 positionWS = TransformObjectToWorld(input.positionOS.xyz);
    float3 biased = ApplyShadowBias(positionWS, TransformObjectToWorldNormal(input.normalOS), _LightDirection);
    return ApplyShadowClamping(TransformWorldToHClip(biased));
}

Varyings ShadowPassVertex(Attributes input)
{
    Varyings output = { SHADERPORT_CUTOUT_UV(input.texcoord), GetShadowPositionHClip(input) };
    return output;
}

half4 ShadowPassFragment(Varyings input) : SV_Target
{
    SHADERPORT_CUT_OUT(input.uv);
    return 0;
}
