// The material of Universal Render Pipeline/Simple Lit.
#include "urp/ShaderLibrary/SurfaceInput.hlsl"

#define UNIVERSAL_SIMPLE_LIT_INPUT_INCLUDED

float4 _BaseMap_ST;
half4 _BaseColor;
half4 _SpecColor;
half4 _EmissionColor;
half _Cutoff;
half _Surface;
Texture2D _SpecGlossMap;
SamplerState sampler_SpecGlossMap;

half4 SampleSpecularSmoothness(float2 uv, half alpha, half4 specColor, Texture2D map, SamplerState state)
{
    #if defined(_SPECGLOSSMAP)
    half4 gloss = map.Sample(state, uv) * specColor;
    #elif defined(_SPECULAR_COLOR)
    half4 gloss = specColor;
    #else
    half4 gloss = half4(0, 0, 0, 1);
    #endif
    #ifdef _GLOSSINESS_FROM_BASE_ALPHA
    return half4(gloss.rgb, alpha);
    #else
    return gloss;
    #endif
}

void InitializeSimpleLitSurfaceData(float2 uv, out SurfaceData surface)
{
    half4 base = _BaseMap.Sample(sampler_BaseMap, uv) * _BaseColor;
    half4 gloss = SampleSpecularSmoothness(uv, base.a, _SpecColor, _SpecGlossMap, sampler_SpecGlossMap);
    surface = (SurfaceData)0;
    surface.alpha = AlphaDiscard(base.a, _Cutoff);
    surface.albedo = AlphaModulate(base.rgb, base.a);
    surface.specular = gloss.rgb;
    surface.smoothness = gloss.a;
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap);
    surface.occlusion = 1;
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
}
