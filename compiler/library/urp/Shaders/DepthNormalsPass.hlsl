// A whole DepthNormals pass, which writes the mesh's normal in world space.
#include "urp/ShaderLibrary/Core.hlsl"
#include "common/urp/Cutout.hlsl"

struct Attributes
{
    float4 positionOS : POSITION;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float3 normal : NORMAL;
};

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
};

Varyings DepthNormalsVertex(Attributes input)
{
    Varyings output = {
        TransformObjectToHClip(input.positionOS.xyz), SHADERPORT_CUTOUT_UV(input.texcoord),
        TransformObjectToWorldNormal(input.normal)
    };
    return output;
}

half4 DepthNormalsFragment(Varyings input) : SV_Target
{
    SHADERPORT_CUT_OUT(input.uv);
    return half4(normalize(input.normalWS), 0);
}
