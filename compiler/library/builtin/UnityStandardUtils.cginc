// From a material's inputs to diffuse and specular colours; ambient light split between vertex and pixel.
#include "builtin/UnityCG.cginc"
#include "builtin/UnityStandardConfig.cginc"
#include "common/Math.hlsl"

#define UNITY_STANDARD_UTILS_INCLUDED

half SpecularStrength(half3 specular)
{
    #if SHADER_TARGET < 30
    return specular.r;
    #else
    return max(specular.r, max(specular.g, specular.b));
    #endif
}

half3 EnergyConservationBetweenDiffuseAndSpecular(half3 albedo, half3 specColor, out half oneMinusReflectivity)
{
    oneMinusReflectivity = 1 - SpecularStrength(specColor);
    #if !UNITY_CONSERVE_ENERGY
    return albedo;
    #elif UNITY_CONSERVE_ENERGY_MONOCHROME
    return albedo * oneMinusReflectivity;
    #else
    return albedo * (1 - specColor);
    #endif
}

half OneMinusReflectivityFromMetallic(half metallic) { return unity_ColorSpaceDielectricSpec.a * (1 - metallic); }

half3 DiffuseAndSpecularFromMetallic(half3 albedo, half metallic, out half3 specColor, out half oneMinusReflectivity)
{
    specColor = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    oneMinusReflectivity = OneMinusReflectivityFromMetallic(metallic);
    return albedo * oneMinusReflectivity;
}

// What a surface reflects does not pass through it, so the alpha to blend with.
half ReflectiveAlpha(half alpha, half oneMinusReflectivity)
{
    #if SHADER_TARGET < 30
    return alpha;
    #else
    return 1 - oneMinusReflectivity * (1 - alpha);
    #endif
}

half3 PreMultiplyAlpha(half3 diffColor, half alpha, half oneMinusReflectivity, out half outputAlpha)
{
    #ifdef _ALPHAPREMULTIPLY_ON
    outputAlpha = ReflectiveAlpha(alpha, oneMinusReflectivity);
    return diffColor * alpha;
    #else
    outputAlpha = alpha;
    return diffColor;
    #endif
}

// Below target 3.0 the scale is ignored.
half3 UnpackScaleNormal(half4 texel, half scale)
{
    #if SHADER_TARGET < 30
    return UnpackNormal(texel);
    #else
    return UnpackNormalWithScale(texel, scale);
    #endif
}

half3 UnpackScaleNormalRGorAG(half4 texel, half scale) { return UnpackScaleNormal(texel, scale); }
half3 UnpackScaleNormalDXT5nm(half4 texel, half scale) { return UnpackScaleNormal(half4(1, texel.gba), scale); }

half3 TransformToTangentSpace(half3 tangent, half3 bitangent, half3 normal, half3 direction)
{
    return mul(half3x3(tangent, bitangent, normal), direction);
}

half3x3 CreateTangentToWorldPerVertex(half3 normal, half3 tangent, half tangentSign)
{
    return half3x3(tangent, cross(normal, tangent) * (tangentSign * unity_WorldTransformParams.w), normal);
}

// Below target 3.0 the vertex adds all of the ambient light; from 3.0, only its quadratic terms, in linear light.
half3 ShadeSHPerVertex(half3 normal, half3 ambient)
{
    #if SHADER_TARGET < 30
    return ambient + max(0, ShadeSH9(half4(normal, 1)));
    #elif defined(UNITY_COLORSPACE_GAMMA)
    return GammaToLinearSpace(ambient) + SHEvalLinearL2(half4(normal, 1));
    #else
    return ambient + SHEvalLinearL2(half4(normal, 1));
    #endif
}

half3 ShadeSHPerPixel(half3 normal, half3 ambient, float3 worldPos)
{
    #if SHADER_TARGET < 30
    return ambient;
    #elif defined(UNITY_COLORSPACE_GAMMA)
    return LinearToGammaSpace(ambient + SHEvalLinearL0L1(half4(normal, 1)));
    #else
    return max(0, ambient + SHEvalLinearL0L1(half4(normal, 1)));
    #endif
}
