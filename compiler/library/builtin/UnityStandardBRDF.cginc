// The three physically based models, and their terms.
#include "builtin/UnityCG.cginc"
#include "builtin/UnityStandardConfig.cginc"
#include "builtin/UnityLightingCommon.cginc"
#include "builtin/UnityDeprecated.cginc"
#include "common/Material.hlsl"
#include "common/Math.hlsl"

#define UNITY_STANDARD_BRDF_INCLUDED

half DotClamped(half3 a, half3 b) { return saturate(dot(a, b)); }
half LambertTerm(half3 normal, half3 lightDir) { return saturate(dot(normal, lightDir)); }
half BlinnTerm(half3 normal, half3 halfDir) { return saturate(dot(normal, halfDir)); }
float3 Unity_SafeNormalize(float3 direction) { return direction * rsqrt(max(0.001, dot(direction, direction))); }

half3 FresnelTerm(half3 head, half cosine) { return head + (1 - head) * Pow5(1 - cosine); }
half3 FresnelLerp(half3 head, half3 grazing, half cosine) { return lerp(head, grazing, Pow5(1 - cosine)); }
half3 FresnelLerpFast(half3 head, half3 grazing, half cosine) { return lerp(head, grazing, Pow4(1 - cosine)); }

// Burley's diffuse, times pi.
half DisneyDiffuse(half nv, half nl, half lh, half perceptualRoughness)
{
    half edge = 2 * perceptualRoughness * lh * lh - 0.5;
    return (1 + edge * Pow5(1 - nl)) * (1 + edge * Pow5(1 - nv));
}

half SmithVisibilityTerm(half nl, half nv, half k) { return 1 / (lerp(nl, 1, k) * lerp(nv, 1, k) + 1e-5); }

half SmithBeckmannVisibilityTerm(half nl, half nv, half roughness)
{
    return SmithVisibilityTerm(nl, nv, roughness * 0.797884561) * 0.25;
}

float SmithJointGGXVisibilityTerm(float nl, float nv, float roughness)
{
    return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness) + 1e-5);
}

float GGXTerm(float nh, float roughness)
{
    float squared = roughness * roughness;
    float d = (nh * squared - nh) * nh + 1;
    return UNITY_INV_PI * squared / (d * d + 1e-7);
}

half PerceptualRoughnessToSpecPower(half perceptualRoughness)
{
    return max(2 / max(1e-4, Pow4(perceptualRoughness)) - 2, 1e-4);
}

half NDFBlinnPhongNormalizedTerm(half nh, half power) { return pow(nh, power) * (power + 2) * UNITY_INV_TWO_PI; }

// Burley's diffuse with a GGX highlight.
half4 BRDF1_Unity_PBS(
    half3 diffColor, half3 specColor, half oneMinusReflectivity, half smoothness, float3 normal, float3 viewDir,
    UnityLight light, UnityIndirect indirect)
{
    float perceptualRoughness = 1 - smoothness;
    float roughness = max(perceptualRoughness * perceptualRoughness, 0.002);
    float3 halfDir = Unity_SafeNormalize(light.dir + viewDir);
    float nv = abs(dot(normal, viewDir));
    float nl = saturate(dot(normal, light.dir));
    float nh = saturate(dot(normal, halfDir));
    float lh = saturate(dot(light.dir, halfDir));

    float lobe = SmithJointGGXVisibilityTerm(nl, nv, roughness) * GGXTerm(nh, roughness) * UNITY_PI;
    #ifdef UNITY_COLORSPACE_GAMMA
    float highlight = sqrt(max(1e-4, lobe)) * nl;
    half reflection = 1 - 0.28 * roughness * perceptualRoughness;
    #else
    float highlight = max(0, lobe * nl);
    half reflection = 1 / (1 + roughness * roughness);
    #endif

    half3 diffuse = diffColor * (indirect.diffuse + light.color * (DisneyDiffuse(nv, nl, lh, perceptualRoughness) * nl));
    half grazing = saturate(smoothness + 1 - oneMinusReflectivity);
    half3 mirrored = reflection * indirect.specular * FresnelLerp(specColor, grazing, nv);
    #ifdef _SPECULARHIGHLIGHTS_OFF
    return half4(diffuse + mirrored, 1);
    #else
    half3 specular = (any(specColor) ? highlight : 0) * light.color * FresnelTerm(specColor, lh);
    return half4(diffuse + specular + mirrored, 1);
    #endif
}

// The highlight of the two cheaper models.
half CheapHighlight(half smoothness, float3 normal, float3 viewDir, float3 lightDir)
{
    #ifdef _SPECULARHIGHLIGHTS_OFF
    return 0;
    #else
    float3 halfDir = Unity_SafeNormalize(lightDir + viewDir);
    float nh = saturate(dot(normal, halfDir));
    float lh = saturate(dot(lightDir, halfDir));
    float roughness = SmoothnessToRoughness(smoothness);
    #ifdef UNITY_COLORSPACE_GAMMA
    return roughness / ((nh * nh * (roughness * roughness - 1) + 1.00001) * max(0.32, lh) * (roughness + 1.5));
    #else
    return FittedHighlight(roughness, nh, lh);
    #endif
    #endif
}

half3 BRDF3_Indirect(half3 diffColor, half3 specColor, UnityIndirect indirect, half grazing, half fresnel)
{
    return indirect.diffuse * diffColor + indirect.specular * lerp(specColor, grazing, fresnel);
}

// Unity reads this model's highlight from a table that it has not published; the second model's stands in.
half4 BRDF3_Unity_PBS(
    half3 diffColor, half3 specColor, half oneMinusReflectivity, half smoothness, float3 normal, float3 viewDir,
    UnityLight light, UnityIndirect indirect)
{
    half3 surface = diffColor + specColor * CheapHighlight(smoothness, normal, viewDir, light.dir);
    half3 direct = surface * light.color * saturate(dot(normal, light.dir));
    half grazing = saturate(smoothness + 1 - oneMinusReflectivity);
    half fresnel = Pow4(1 - saturate(dot(normal, viewDir)));
    return half4(direct + BRDF3_Indirect(diffColor, specColor, indirect, grazing, fresnel), 1);
}

half4 BRDF2_Unity_PBS(
    half3 diffColor, half3 specColor, half oneMinusReflectivity, half smoothness, float3 normal, float3 viewDir,
    UnityLight light, UnityIndirect indirect)
{
    half perceptualRoughness = 1 - smoothness;
    #ifdef UNITY_COLORSPACE_GAMMA
    half loss = 0.28;
    #else
    half loss = 0.6 - 0.08 * perceptualRoughness;
    #endif
    half reflection = 1 - loss * perceptualRoughness * perceptualRoughness * perceptualRoughness;
    UnityIndirect weakened = { indirect.diffuse, indirect.specular * reflection };
    return BRDF3_Unity_PBS(diffColor, specColor, oneMinusReflectivity, smoothness, normal, viewDir, light, weakened);
}
