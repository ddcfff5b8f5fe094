// A whole DepthOnly pass.
#include "urp/ShaderLibrary/Core.hlsl"
#include "common/urp/Cutout.hlsl"

struct Attributes
{
    float4 position : POSITION;
    float2 texcoord : TEXCOORD0;
};

struct Varyings
{
    float2 uv : TEXCOORD0;
    float4 positionCS : SV_POSITION;
};

Varyings DepthOnlyVertex(Attributes input)
{
    Varyings output = { SHADERPORT_CUTOUT_UV(input.texcoord), TransformObjectToHClip(input.position.xyz) };
    return output;
}

half4 DepthOnlyFragment(Varyings input) : SV_Target
{
    SHADERPORT_CUT_OUT(input.uv);
    return input.positionCS.z;
}
