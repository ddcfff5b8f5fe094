// The forward pass of Simple Lit.
#include "common/urp/ForwardVertex.hlsl"

Varyings LitPassVertexSimple(Attributes input) { return LitPassVertex(input); }

half4 LitPassFragmentSimple(Varyings input) : SV_Target
{
    SurfaceData surface;
    InitializeSimpleLitSurfaceData(input.uv, surface);
    InputData inputData;
    InitializeInputData(input, surface.normalTS, inputData);
    half4 color = UniversalFragmentBlinnPhong(inputData, surface);
    return half4(MixFog(color.rgb, inputData.fogCoord), OutputAlpha(color.a, _Surface));
}
