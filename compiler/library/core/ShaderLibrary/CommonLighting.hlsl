// Small terms of lighting models.
#include "core/ShaderLibrary/Common.hlsl"

real ClampNdotV(real nv) { return max(nv, 0.0001); }
real ComputeWrappedDiffuseLighting(real nl, real wrap) { return saturate((nl + wrap) / Sq(1 + wrap)); }

// Lagarde and de Rousiers, "Moving Frostbite to Physically Based Rendering", 2014.
real GetSpecularOcclusionFromAmbientOcclusion(real nv, real occlusion, real roughness)
{
    return saturate(PositivePow(nv + occlusion, exp2(-16 * roughness - 1)) - 1 + occlusion);
}

// Duff et al., "Building an Orthonormal Basis, Revisited", 2017.
real3x3 GetLocalFrame(real3 z)
{
    real side = FastSign(z.z);
    real scale = -1 / (side + z.z);
    real xy = z.x * z.y * scale;
    return real3x3(real3(1 + side * z.x * z.x * scale, side * xy, -side * z.x), real3(xy, side + z.y * z.y * scale, -z.y), z);
}

// With a scale of 1 / range² and a bias of 1, these reach 0 at a light's range.
real DistanceWindowing(real squared, real scale, real bias) { return saturate(bias - Sq(squared * scale)); }
real SmoothDistanceWindowing(real squared, real scale, real bias) { return Sq(DistanceWindowing(squared, scale, bias)); }
