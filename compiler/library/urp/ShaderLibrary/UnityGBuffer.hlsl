// The deferred renderer's targets. UniversalGBuffer passes compile, but are not drawn.
#include "urp/ShaderLibrary/Lighting.hlsl"

#define kLightingInvalid -1
#define kLightingLit 1
#define kLightingSimpleLit 2

struct FragmentOutput
{
    half4 GBuffer0 : SV_Target0;
    half4 GBuffer1 : SV_Target1;
    half4 GBuffer2 : SV_Target2;
    half4 GBuffer3 : SV_Target3;
};

half3 PackNormal(half3 normal) { return normal; }

FragmentOutput SurfaceDataToGbuffer(SurfaceData surface, InputData inputData, half3 light, int lightingMode)
{
    FragmentOutput output = {
        surface.albedo, 0, surface.specular, surface.occlusion, inputData.normalWS, surface.smoothness, light, 1
    };
    return output;
}

FragmentOutput BRDFDataToGbuffer(BRDFData data, InputData inputData, half smoothness, half3 light, half occlusion = 1)
{
    FragmentOutput output = { data.albedo, 0, data.specular, occlusion, inputData.normalWS, smoothness, light, 1 };
    return output;
}
