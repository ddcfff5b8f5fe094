// Fresnel, distribution, visibility and diffuse terms.
#include "core/ShaderLibrary/Color.hlsl"

#define UNITY_BSDF_INCLUDED

real F_Schlick(real head, real grazing, real cosine) { return lerp(head, grazing, Pow5(1 - cosine)); }
real F_Schlick(real head, real cosine) { return F_Schlick(head, 1, cosine); }
real3 F_Schlick(real3 head, real grazing, real cosine) { return lerp(head, grazing, Pow5(1 - cosine)); }
real3 F_Schlick(real3 head, real cosine) { return F_Schlick(head, 1, cosine); }
real IorToFresnel0(real inside, real outside = 1) { return Sq((inside - outside) / (inside + outside)); }
real Fresnel0ToIor(real head) { return (1 + sqrt(head)) / (1 - sqrt(head)); }

real D_GGXNoPI(real nh, real roughness) { return SafeDiv(Sq(roughness), Sq(nh * nh * (Sq(roughness) - 1) + 1)); }
real D_GGX(real nh, real roughness) { return INV_PI * D_GGXNoPI(nh, roughness); }

real D_GGXAniso(real th, real bh, real nh, real roughnessT, real roughnessB)
{
    return INV_PI / (roughnessT * roughnessB * Sq(Sq(th / roughnessT) + Sq(bh / roughnessB) + nh * nh));
}

// Heitz, "Understanding the Masking-Shadowing Function in Microfacet-Based BRDFs", 2014.
real V_SmithJointGGX(real nl, real nv, real roughness)
{
    real squared = Sq(roughness);
    return 0.5 / max(nl * sqrt(lerp(nv * nv, 1, squared)) + nv * sqrt(lerp(nl * nl, 1, squared)), REAL_MIN);
}

real DV_SmithJointGGX(real nh, real nl, real nv, real roughness)
{
    return D_GGX(nh, roughness) * V_SmithJointGGX(nl, nv, roughness);
}

real LambertNoPI() { return 1; }
real Lambert() { return INV_PI; }

real DisneyDiffuseNoPI(real nv, real nl, real lv, real perceptualRoughness)
{
    real grazing = 0.5 + perceptualRoughness * (1 + lv);
    return F_Schlick(1.0, grazing, nl) * F_Schlick(1.0, grazing, nv) / 1.03571;
}

real DisneyDiffuse(real nv, real nl, real lv, real perceptualRoughness)
{
    return INV_PI * DisneyDiffuseNoPI(nv, nl, lv, perceptualRoughness);
}

real3 ShiftTangent(real3 tangent, real3 normal, real shift) { return normalize(tangent + normal * shift); }

real3 D_KajiyaKay(real3 tangent, real3 halfDir, real power)
{
    real cosine = dot(tangent, halfDir);
    return saturate(cosine + 1) * (power + 2) * INV_TWO_PI * PositivePow(saturate(1 - cosine * cosine), power / 2);
}

real F_Transm_Schlick(real head, real cosine) { return 1 - F_Schlick(head, cosine); }
real3 F_Transm_Schlick(real3 head, real cosine) { return 1 - F_Schlick(head, cosine); }
real G_MaskingSmithGGX(real nv, real roughness) { return 2 / (1 + sqrt(1 + Sq(roughness) * (1 / Sq(nv) - 1))); }

real V_SmithJointGGXApprox(real nl, real nv, real roughness)
{
    return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness));
}

real V_SmithJointGGXAniso(real tv, real bv, real nv, real tl, real bl, real nl, real roughnessT, real roughnessB)
{
    real3 stretch = real3(roughnessT, roughnessB, 1);
    return 0.5 / (nl * length(stretch * real3(tv, bv, nv)) + nv * length(stretch * real3(tl, bl, nl)));
}

real DV_SmithJointGGXAniso(
    real th, real bh, real nh, real tv, real bv, real nv, real tl, real bl, real nl, real roughnessT, real roughnessB)
{
    return D_GGXAniso(th, bh, nh, roughnessT, roughnessB) * V_SmithJointGGXAniso(tv, bv, nv, tl, bl, nl, roughnessT, roughnessB);
}

// Cloth (Estevez and Kulla, "Production Friendly Microfacet Sheen BRDF", 2017).
real D_CharlieNoPI(real nh, real roughness) { return (1 + 0.5 / roughness) * PositivePow(1 - nh * nh, 0.5 / roughness); }
real D_Charlie(real nh, real roughness) { return INV_PI * D_CharlieNoPI(nh, roughness); }
real V_Ashikhmin(real nl, real nv) { return 0.25 / (nl + nv - nl * nv); }
real FabricLambertNoPI(real roughness) { return 1 - 0.5 * roughness; }
real FabricLambert(real roughness) { return INV_PI * FabricLambertNoPI(roughness); }
