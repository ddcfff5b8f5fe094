// How a particle's colour meets its texture, and how it fades near surfaces and the camera.
#include "core/ShaderLibrary/Color.hlsl"
#include "urp/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "urp/ShaderLibrary/DeclareOpaqueTexture.hlsl"
#include "urp/ShaderLibrary/SurfaceInput.hlsl"

#define UNIVERSAL_PARTICLES_INCLUDED

half4 MixParticleColor(half4 base, half4 particle, half4 signAndAbs)
{
    #if defined(_COLOROVERLAY_ON)
    half3 color = base.rgb < 0.5 ? 2 * base.rgb * particle.rgb : 1 - 2 * (1 - base.rgb) * (1 - particle.rgb);
    #elif defined(_COLORCOLOR_ON)
    half3 color = HsvToRgb(half3(RgbToHsv(particle.rgb).xy, RgbToHsv(base.rgb).z));
    #elif defined(_COLORADDSUBDIFF_ON)
    half3 sum = base.rgb + particle.rgb * signAndAbs.x;
    half3 color = lerp(sum, abs(sum), signAndAbs.y);
    #else
    half3 color = base.rgb * particle.rgb;
    #endif
    return half4(color, base.a * particle.a);
}

float SoftParticles(float start, float inverseLength, float4 screenPos)
{
    if (start <= 0 && inverseLength <= 0) return 1;
    float scene = LinearEyeDepth(SampleSceneDepth(screenPos.xy / screenPos.w), _ZBufferParams);
    return saturate((scene - start - LinearEyeDepth(screenPos.z / screenPos.w, _ZBufferParams)) * inverseLength);
}

half CameraFade(float start, float inverseLength, float4 screenPos)
{
    return saturate((LinearEyeDepth(screenPos.z / screenPos.w, _ZBufferParams) - start) * inverseLength);
}

// `next` is the next frame's uv, and how much of it shows.
half4 BlendTexture(Texture2D map, SamplerState state, float2 uv, float3 next)
{
    #ifdef _FLIPBOOKBLENDING_ON
    return lerp(map.Sample(state, uv), map.Sample(state, next.xy), next.z);
    #else
    return map.Sample(state, uv);
    #endif
}
