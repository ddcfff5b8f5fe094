// The forward pass of Lit.
#include "common/urp/ForwardVertex.hlsl"

half4 LitPassFragment(Varyings input) : SV_Target
{
    #ifdef _PARALLAXMAP
    half3 viewDirWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
    ApplyPerPixelDisplacement(GetViewDirectionTangentSpace(input.tangentWS, input.normalWS, viewDirWS), input.uv);
    #endif
    SurfaceData surface;
    InitializeStandardLitSurfaceData(input.uv, surface);
    InputData inputData;
    InitializeInputData(input, surface.normalTS, inputData);
    half4 color = UniversalFragmentPBR(inputData, surface);
    return half4(MixFog(color.rgb, inputData.fogCoord), OutputAlpha(color.a, _Surface));
}
