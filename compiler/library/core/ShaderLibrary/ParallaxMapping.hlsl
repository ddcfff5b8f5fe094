// Parallax from a height map.
#include "common/Normals.hlsl"

half3 GetViewDirectionTangentSpace(half4 tangentWS, half3 normalWS, half3 viewDirWS)
{
    half3 bitangent = cross(normalWS, tangentWS.xyz) * (tangentWS.w > 0 ? 1 : -1);
    return mul(half3x3(tangentWS.xyz, bitangent, normalWS), viewDirWS) / length(normalWS);
}

float2 ParallaxMapping(Texture2D heights, SamplerState state, half3 viewDirTS, half scale, float2 uv)
{
    return ParallaxOffset1Step(heights.Sample(state, uv).g, scale, viewDirTS);
}
