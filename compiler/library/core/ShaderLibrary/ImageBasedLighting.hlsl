// The mip level of a reflection.
#include "core/ShaderLibrary/BSDF.hlsl"
#include "core/ShaderLibrary/CommonLighting.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "common/Environment.hlsl"

#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

real PerceptualRoughnessToMipmapLevel(real perceptualRoughness) { return ReflectionMip(perceptualRoughness); }

real PerceptualRoughnessToMipmapLevel(real perceptualRoughness, uint lastLevel)
{
    return ReflectionMip(perceptualRoughness) / UNITY_SPECCUBE_LOD_STEPS * lastLevel;
}
