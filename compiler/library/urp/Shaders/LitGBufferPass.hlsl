// The deferred pass of Lit, which compiles but is not drawn.
#include "common/urp/ForwardVertex.hlsl"
#include "urp/ShaderLibrary/UnityGBuffer.hlsl"

Varyings LitGBufferPassVertex(Attributes input) { return LitPassVertex(input); }

FragmentOutput LitGBufferPassFragment(Varyings input)
{
    SurfaceData surface;
    InitializeStandardLitSurfaceData(input.uv, surface);
    InputData inputData;
    InitializeInputData(input, surface.normalTS, inputData);
    BRDFData data;
    InitializeBRDFData(surface, data);
    half3 light = GlobalIllumination(data, inputData.bakedGI, surface.occlusion, inputData.normalWS, inputData.viewDirectionWS);
    return BRDFDataToGbuffer(data, inputData, surface.smoothness, surface.emission + light, surface.occlusion);
}
