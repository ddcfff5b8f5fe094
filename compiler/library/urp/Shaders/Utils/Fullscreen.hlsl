// The vertex program of image effects, before version 14.
#include "urp/ShaderLibrary/Core.hlsl"

struct Attributes
{
    float4 positionOS : POSITION;
    float2 uv : TEXCOORD0;
};

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
};

Varyings FullscreenVert(Attributes input)
{
    Varyings output = { TransformObjectToHClip(input.positionOS.xyz), input.uv };
    return output;
}

Varyings Vert(Attributes input) { return FullscreenVert(input); }
