// Screen-space ambient occlusion, of which a scene has none.
#include "urp/ShaderLibrary/Core.hlsl"
#include "urp/ShaderLibrary/SurfaceData.hlsl"

struct AmbientOcclusionFactor
{
    half indirectAmbientOcclusion;
    half directAmbientOcclusion;
};

half SampleAmbientOcclusion(float2 screenUV) { return 1; }
AmbientOcclusionFactor GetScreenSpaceAmbientOcclusion(float2 screenUV) { return (AmbientOcclusionFactor)1; }

AmbientOcclusionFactor CreateAmbientOcclusionFactor(float2 screenUV, half occlusion)
{
    AmbientOcclusionFactor factor = { min(occlusion, 1), 1 };
    return factor;
}

AmbientOcclusionFactor CreateAmbientOcclusionFactor(InputData inputData, SurfaceData surface)
{
    return CreateAmbientOcclusionFactor(inputData.normalizedScreenSpaceUV, surface.occlusion);
}
