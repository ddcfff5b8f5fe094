// The DepthNormals pass of Lit and Simple Lit, which follows the normal map.
#include "common/urp/Cutout.hlsl"
#include "common/urp/ForwardVertex.hlsl"

Varyings DepthNormalsVertex(Attributes input) { return LitPassVertex(input); }

half4 DepthNormalsFragment(Varyings input) : SV_Target
{
    SHADERPORT_CUT_OUT(input.uv);
    InputData inputData;
    InitializeInputData(input, SampleNormal(input.uv, _BumpMap, sampler_BumpMap, SHADERPORT_BUMP_SCALE), inputData);
    return half4(inputData.normalWS, 0);
}
