// The deferred pass of Simple Lit, which compiles but is not drawn.
#include "common/urp/ForwardVertex.hlsl"
#include "urp/ShaderLibrary/UnityGBuffer.hlsl"

Varyings LitPassVertexSimple(Attributes input) { return LitPassVertex(input); }

FragmentOutput LitPassFragmentSimple(Varyings input)
{
    SurfaceData surface;
    InitializeSimpleLitSurfaceData(input.uv, surface);
    InputData inputData;
    InitializeInputData(input, surface.normalTS, inputData);
    return SurfaceDataToGbuffer(surface, inputData, surface.emission + inputData.bakedGI * surface.albedo, kLightingSimpleLit);
}
