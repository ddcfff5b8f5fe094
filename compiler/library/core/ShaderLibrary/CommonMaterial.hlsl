// Roughness, metals, and blends of normals.
#include "core/ShaderLibrary/Common.hlsl"
#include "common/Material.hlsl"
#include "common/Normals.hlsl"

#define UNITY_COMMON_MATERIAL_INCLUDED

#define DEFAULT_SPECULAR_VALUE 0.04

real PerceptualSmoothnessToRoughness(real smoothness) { return SmoothnessToRoughness(smoothness); }
real PerceptualSmoothnessToPerceptualRoughness(real smoothness) { return 1 - smoothness; }
real PerceptualRoughnessToPerceptualSmoothness(real perceptualRoughness) { return 1 - perceptualRoughness; }
real RoughnessToPerceptualSmoothness(real roughness) { return 1 - sqrt(roughness); }
real ClampRoughnessForAnalyticalLights(real roughness) { return max(roughness, 1.0 / 1024); }

float3 ComputeDiffuseColor(float3 baseColor, float metallic) { return baseColor * (1 - metallic); }
float3 ComputeFresnel0(float3 baseColor, float metallic, float dielectric) { return lerp(dielectric, baseColor, metallic); }

real3 BlendNormal(real3 base, real3 detail) { return BlendNormals(base, detail); }

// Barré-Brisebois and Hill, "Blending in Detail", 2012.
real3 BlendNormalRNM(real3 base, real3 detail)
{
    real3 lifted = base + real3(0, 0, 1);
    real3 turned = detail * real3(-1, -1, 1);
    return lifted * (dot(lifted, turned) / lifted.z) - turned;
}

real3 ComputeTriplanarWeights(real3 normal)
{
    real3 sharpened = max((abs(normal) - 0.2) * 7, 0);
    real3 weights = sharpened * sharpened * sharpened;
    return weights / dot(weights, 1);
}

real3 BlendNormalWorldspaceRNM(real3 base, real3 detail, real3 vertexNormal)
{
    real3 halfway = base + vertexNormal;
    return detail + 2 * dot(detail, vertexNormal) * base - halfway * (dot(halfway, detail) / dot(halfway, vertexNormal));
}

void ConvertAnisotropyToRoughness(real perceptualRoughness, real anisotropy, out real roughnessT, out real roughnessB)
{
    roughnessT = Sq(perceptualRoughness) * (1 + anisotropy);
    roughnessB = Sq(perceptualRoughness) * (1 - anisotropy);
}
