// The physically based model: `BRDFData`, its highlight and its reflection.
#include "core/ShaderLibrary/BSDF.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "urp/ShaderLibrary/SurfaceData.hlsl"

#define UNIVERSAL_BRDF_INCLUDED

#define kDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define kDieletricSpec kDielectricSpec

struct BRDFData
{
    half3 albedo;
    half3 diffuse;
    half3 specular;
    half reflectivity;
    half perceptualRoughness;
    half roughness;
    half roughness2;
    half grazingTerm;
    half normalizationTerm;
    half roughness2MinusOne;
};

half ReflectivitySpecular(half3 specular) { return Max3(specular.r, specular.g, specular.b); }
half OneMinusReflectivityMetallic(half metallic) { return kDielectricSpec.a * (1 - metallic); }
half MetallicFromReflectivity(half reflectivity) { return (reflectivity - kDielectricSpec.r) / kDielectricSpec.a; }

BRDFData MakeBRDFData(half3 albedo, half3 diffuse, half3 specular, half reflectivity, half smoothness, half alpha)
{
    half roughness = max(SmoothnessToRoughness(smoothness), HALF_MIN_SQRT);
    half squared = roughness * roughness;
    #ifdef _ALPHAPREMULTIPLY_ON
    half3 covered = diffuse * alpha;
    #else
    half3 covered = diffuse;
    #endif
    BRDFData data = {
        albedo, covered, specular, reflectivity, 1 - smoothness, roughness, squared,
        saturate(smoothness + reflectivity), 4 * roughness + 2, squared - 1
    };
    return data;
}

BRDFData MakeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness, half alpha)
{
    #ifdef _SPECULAR_SETUP
    half reflectivity = ReflectivitySpecular(specular);
    return MakeBRDFData(albedo, albedo * (1 - reflectivity), specular, reflectivity, smoothness, alpha);
    #else
    half absorbed = OneMinusReflectivityMetallic(metallic);
    half3 tint = lerp(kDielectricSpec.rgb, albedo, metallic);
    return MakeBRDFData(albedo, albedo * absorbed, tint, 1 - absorbed, smoothness, alpha);
    #endif
}

void InitializeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness, half alpha, out BRDFData data)
{
    data = MakeBRDFData(albedo, metallic, specular, smoothness, alpha);
}

void InitializeBRDFData(SurfaceData surface, out BRDFData data)
{
    data = MakeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha);
}

void InitializeBRDFDataDirect(
    half3 albedo, half3 diffuse, half3 specular, half reflectivity, half oneMinusReflectivity, half smoothness,
    half alpha, out BRDFData data)
{
    data = MakeBRDFData(albedo, diffuse, specular, reflectivity, smoothness, alpha);
}

void InitializeBRDFDataDirect(
    half3 diffuse, half3 specular, half reflectivity, half oneMinusReflectivity, half smoothness, half alpha,
    out BRDFData data)
{
    data = MakeBRDFData(0, diffuse, specular, reflectivity, smoothness, alpha);
}

// A coat is a colourless dielectric.
BRDFData CreateClearCoatBRDFData(SurfaceData surface, BRDFData base)
{
    return MakeBRDFData(1, 0, kDielectricSpec.rgb, kDielectricSpec.r, surface.clearCoatSmoothness, 1);
}

// How much of the colour is the coat's at this angle.
half ClearCoatFresnel(half3 normalWS, half3 viewDirectionWS)
{
    return kDielectricSpec.r + kDielectricSpec.a * Pow4(1 - saturate(dot(normalWS, viewDirectionWS)));
}

half3 EnvironmentBRDFSpecular(BRDFData data, half fresnel)
{
    return lerp(data.specular, data.grazingTerm, fresnel) / (data.roughness2 + 1);
}

half3 EnvironmentBRDF(BRDFData data, half3 ambient, half3 reflection, half fresnel)
{
    return ambient * data.diffuse + reflection * EnvironmentBRDFSpecular(data, fresnel);
}

half DirectBRDFSpecular(BRDFData data, half3 normalWS, half3 lightDirectionWS, half3 viewDirectionWS)
{
    float3 halfDir = SafeNormalize(lightDirectionWS + viewDirectionWS);
    return FittedHighlight(data.roughness, saturate(dot(normalWS, halfDir)), saturate(dot(lightDirectionWS, halfDir)));
}

half3 DirectBRDF(BRDFData data, half3 normalWS, half3 lightDirectionWS, half3 viewDirectionWS)
{
    #ifdef _SPECULARHIGHLIGHTS_OFF
    return data.diffuse;
    #else
    return data.diffuse + data.specular * DirectBRDFSpecular(data, normalWS, lightDirectionWS, viewDirectionWS);
    #endif
}

half3 DirectBDRF(BRDFData data, half3 normalWS, half3 lightDirectionWS, half3 viewDirectionWS, bool noHighlight = false)
{
    return noHighlight ? data.diffuse : DirectBRDF(data, normalWS, lightDirectionWS, viewDirectionWS);
}
