// Lighting terms from Unity 5, which Shader Forge's output still names.
#include "builtin/UnityStandardBRDF.cginc"

#define DecodeHDR_NoLinearSupportInSM2 DecodeHDR
#define RoughnessToSpecPower PerceptualRoughnessToSpecPower
#define BlinnPhongNormalizedTerm NDFBlinnPhongNormalizedTerm
half SmithGGXVisibilityTerm(half nl, half nv, half roughness) { return SmithVisibilityTerm(nl, nv, roughness * roughness / 2); }
half KelemenVisibilityTerm(half lh) { return 1 / (lh * lh); }
half ModifiedKelemenVisibilityTerm(half lh, half roughness)
{
    return KelemenVisibilityTerm(lerp(lh, 1, roughness * roughness * 0.797884561));
}

half CookTorranceVisibilityTerm(half nl, half nv, half nh, half vh)
{
    return min(1, 2 * min(nh * nl, nh * nv) / (vh + 1e-5)) / (nl * nv + 1e-4);
}

half ImplicitVisibilityTerm() { return 1; }
half RDFBlinnPhongNormalizedTerm(half nh, half power) { return pow(nh, power) * (power + 2) / (8 * UNITY_PI); }
half3 LazarovFresnelTerm(half3 facing, half roughness, half cosine) { return lerp(facing, 1, Pow5(1 - cosine) / (4 - 3 * roughness)); }
half3 SebLagardeFresnelTerm(half3 facing, half roughness, half cosine) { return lerp(facing, max(facing, roughness), Pow5(1 - cosine)); }

// In a gamma project each constant is squared.
#ifdef UNITY_COLORSPACE_GAMMA
#define SHADERPORT_GAMMA_FACTOR(factor) ((factor) * (factor))
#else
#define SHADERPORT_GAMMA_FACTOR(factor) (factor)
#endif
#define unity_LightGammaCorrectionConsts_PIDiv4 SHADERPORT_GAMMA_FACTOR(UNITY_PI / 4)
#define unity_LightGammaCorrectionConsts_HalfDivPI SHADERPORT_GAMMA_FACTOR(0.5 / UNITY_PI)
#define unity_LightGammaCorrectionConsts_8 SHADERPORT_GAMMA_FACTOR(8)
#define unity_LightGammaCorrectionConsts_SqrtHalfPI SHADERPORT_GAMMA_FACTOR(0.797884561)
