// The forward pass of Unlit.
#include "urp/ShaderLibrary/Unlit.hlsl"

struct Attributes
{
    float4 positionOS : POSITION;
    float2 uv : TEXCOORD0;
};

struct Varyings
{
    float2 uv : TEXCOORD0;
    float fogCoord : TEXCOORD1;
    float4 positionCS : SV_POSITION;
};

Varyings UnlitPassVertex(Attributes input)
{
    float4 positionCS = TransformObjectToHClip(input.positionOS.xyz);
    Varyings output = { TRANSFORM_TEX(input.uv, _BaseMap), ComputeFogFactor(positionCS.z), positionCS };
    return output;
}

half4 UnlitPassFragment(Varyings input) : SV_Target
{
    half4 color = _BaseMap.Sample(sampler_BaseMap, input.uv) * _BaseColor;
    half alpha = AlphaDiscard(color.a, _Cutoff);
    return half4(MixFog(AlphaModulate(color.rgb, alpha), input.fogCoord), OutputAlpha(alpha, _Surface));
}
