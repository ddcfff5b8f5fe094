// Reflections of a cubemap, blurred by roughness.
#include "builtin/UnityStandardBRDF.cginc"

#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

struct Unity_GlossyEnvironmentData
{
    half roughness;
    half3 reflUVW;
};

Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(half smoothness, half3 viewDir, half3 normal, half3 specColor)
{
    Unity_GlossyEnvironmentData glossy = { 1 - smoothness, reflect(-viewDir, normal) };
    return glossy;
}

half perceptualRoughnessToMipmapLevel(half perceptualRoughness) { return perceptualRoughness * UNITY_SPECCUBE_LOD_STEPS; }
half mipmapLevelToPerceptualRoughness(half level) { return level / UNITY_SPECCUBE_LOD_STEPS; }

half3 Unity_GlossyEnvironment(TextureCube cube, SamplerState state, half4 hdr, Unity_GlossyEnvironmentData glossy)
{
    return DecodeHDR(cube.SampleLevel(state, glossy.reflUVW, ReflectionMip(glossy.roughness)), hdr);
}
