// The Standard and StandardSpecular models of surface shaders.
#include "builtin/UnityGBuffer.cginc"
#include "builtin/UnityGlobalIllumination.cginc"

#define UNITY_PBS_LIGHTING_INCLUDED

#ifndef UNITY_BRDF_PBS
#if SHADER_TARGET < 30 || defined(UNITY_PBS_USE_BRDF3)
#define UNITY_BRDF_PBS BRDF3_Unity_PBS
#elif defined(UNITY_PBS_USE_BRDF2)
#define UNITY_BRDF_PBS BRDF2_Unity_PBS
#else
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif
#endif

#define UNITY_BRDF_GI(diffColor, specColor, oneMinusReflectivity, smoothness, normal, viewDir, occlusion, gi) half3(0, 0, 0)
#define UNITY_GLOSSY_ENV_FROM_SURFACE(name, s, data) \
    Unity_GlossyEnvironmentData name = UnityGlossyEnvironmentSetup(s.Smoothness, data.worldViewDir, s.Normal, 0);
#define UNITY_GI(result, s, data) result = UnityGlobalIllumination(data, s.Occlusion, s.Smoothness, s.Normal);

struct SurfaceOutputStandard
{
    fixed3 Albedo;
    float3 Normal;
    half3 Emission;
    half Metallic;
    half Smoothness;
    half Occlusion;
    fixed Alpha;
};

struct SurfaceOutputStandardSpecular
{
    fixed3 Albedo;
    fixed3 Specular;
    float3 Normal;
    half3 Emission;
    half Smoothness;
    half Occlusion;
    fixed Alpha;
};

half4 ShadeStandard(
    half3 albedo, half3 specColor, half oneMinusReflectivity, half smoothness, half alpha, float3 normal,
    float3 viewDir, UnityGI gi)
{
    #ifdef _ALPHAPREMULTIPLY_ON
    half3 diffColor = albedo * (oneMinusReflectivity * alpha);
    half opacity = ReflectiveAlpha(alpha, oneMinusReflectivity);
    #else
    half3 diffColor = albedo * oneMinusReflectivity;
    half opacity = alpha;
    #endif
    half4 color = UNITY_BRDF_PBS(
        diffColor, specColor, oneMinusReflectivity, smoothness, normalize(normal), viewDir, gi.light, gi.indirect);
    return half4(color.rgb, opacity);
}

half4 LightingStandard(SurfaceOutputStandard s, float3 viewDir, UnityGI gi)
{
    half3 specColor = lerp(unity_ColorSpaceDielectricSpec.rgb, s.Albedo, s.Metallic);
    half oneMinusReflectivity = OneMinusReflectivityFromMetallic(s.Metallic);
    return ShadeStandard(s.Albedo, specColor, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir, gi);
}

half4 LightingStandardSpecular(SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi)
{
    half oneMinusReflectivity = 1 - SpecularStrength(s.Specular);
    return ShadeStandard(s.Albedo, s.Specular, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir, gi);
}

// Unity has kept it for older code, and it gives nothing.
half3 BRDF_Unity_Indirect(
    half3 color, half3 specular, half oneMinusReflectivity, half smoothness, half3 normal, half3 viewDir, half occlusion,
    UnityGI gi)
{
    return 0;
}

void LightingStandard_GI(SurfaceOutputStandard s, UnityGIInput data, inout UnityGI gi)
{
    gi = UnityGI_Base(data, s.Occlusion, s.Normal);
    Unity_GlossyEnvironmentData glossy = { 1 - s.Smoothness, reflect(-data.worldViewDir, s.Normal) };
    gi.indirect.specular = UnityGI_IndirectSpecular(data, s.Occlusion, glossy);
}

void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular s, UnityGIInput data, inout UnityGI gi)
{
    gi = UnityGlobalIllumination(data, s.Occlusion, s.Smoothness, s.Normal);
}

half4 LightingStandard_Deferred(
    SurfaceOutputStandard s, float3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal)
{
    half3 specColor;
    half oneMinusReflectivity;
    half3 diffColor = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, specColor, oneMinusReflectivity);
    UnityStandardData data = { diffColor, s.Occlusion, specColor, s.Smoothness, s.Normal };
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return half4(s.Emission + LightingStandard(s, viewDir, gi).rgb, 1);
}

half4 LightingStandardSpecular_Deferred(
    SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal)
{
    half3 diffColor = s.Albedo * (1 - SpecularStrength(s.Specular));
    UnityStandardData data = { diffColor, s.Occlusion, s.Specular, s.Smoothness, s.Normal };
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return half4(s.Emission + LightingStandardSpecular(s, viewDir, gi).rgb, 1);
}
