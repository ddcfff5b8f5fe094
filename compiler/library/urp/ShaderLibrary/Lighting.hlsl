// Lambert, Blinn-Phong and physically based lighting over all lights.
#include "urp/ShaderLibrary/GlobalIllumination.hlsl"

#define UNIVERSAL_LIGHTING_INCLUDED

#define DECLARE_LIGHTMAP_OR_SH(lightmapName, shName, index) half3 shName : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(lightmapUV, scaleAndOffset, output)
#define OUTPUT_SH(normalWS, output) output.xyz = 0
#define OUTPUT_SH4(positionWS, normalWS, viewDirectionWS, ...) SHADERPORT_SECOND(0, __VA_ARGS__, 0).xyz = 0

half3 LightingLambert(half3 lightColor, half3 lightDir, half3 normal) { return lightColor * saturate(dot(normal, lightDir)); }

half3 LightingSpecular(half3 lightColor, half3 lightDir, half3 normal, half3 viewDir, half4 specular, half power)
{
    return lightColor * specular.rgb * pow(saturate(dot(normal, SafeNormalize(lightDir + viewDir))), power);
}

half3 AttenuatedColor(Light light) { return light.color * (light.distanceAttenuation * light.shadowAttenuation); }

half3 LightingPhysicallyBased(BRDFData data, Light light, half3 normalWS, half3 viewDirectionWS)
{
    half3 radiance = LightingLambert(AttenuatedColor(light), light.direction, normalWS);
    return DirectBRDF(data, normalWS, light.direction, viewDirectionWS) * radiance;
}

half3 LightingPhysicallyBased(BRDFData data, Light light, half3 normalWS, half3 viewDirectionWS, bool noHighlight)
{
    half3 radiance = LightingLambert(AttenuatedColor(light), light.direction, normalWS);
    return DirectBDRF(data, normalWS, light.direction, viewDirectionWS, noHighlight) * radiance;
}

half3 LightingPhysicallyBased(
    BRDFData data, half3 lightColor, half3 lightDirectionWS, half attenuation, half3 normalWS, half3 viewDirectionWS,
    bool noHighlight = false)
{
    Light light = { lightDirectionWS, lightColor, attenuation, 1, 1 };
    return LightingPhysicallyBased(data, light, normalWS, viewDirectionWS, noHighlight);
}

half3 LightingPhysicallyBased(
    BRDFData data, BRDFData coat, Light light, half3 normalWS, half3 viewDirectionWS, half coatMask, bool noHighlight)
{
    half3 base = LightingPhysicallyBased(data, light, normalWS, viewDirectionWS, noHighlight);
    #if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    half3 sheen = LightingPhysicallyBased(coat, light, normalWS, viewDirectionWS, noHighlight);
    return base * (1 - coatMask * ClearCoatFresnel(normalWS, viewDirectionWS)) + sheen * coatMask;
    #else
    return base;
    #endif
}

half3 VertexLighting(float3 positionWS, half3 normalWS)
{
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    half3 sum = 0;
    for (int i = 0; i < GetAdditionalLightsCount(); i++)
    {
        Light light = GetAdditionalLight(i, positionWS);
        sum += LightingLambert(AttenuatedColor(light), light.direction, normalWS);
    }
    return sum;
    #else
    return 0;
    #endif
}

struct LightingData
{
    half3 giColor;
    half3 mainLightColor;
    half3 additionalLightsColor;
    half3 vertexLightingColor;
    half3 emissionColor;
};

LightingData CreateLightingData(InputData inputData, SurfaceData surface)
{
    LightingData lighting = { inputData.bakedGI, (half3x3)0, surface.emission };
    return lighting;
}

half3 CalculateLightingColor(LightingData lighting, half3 albedo)
{
    half3 light = lighting.giColor + lighting.mainLightColor + lighting.additionalLightsColor + lighting.vertexLightingColor;
    return light * albedo + lighting.emissionColor;
}

half4 CalculateFinalColor(LightingData lighting, half alpha) { return half4(CalculateLightingColor(lighting, 1), alpha); }

// All the light that one layer of a surface reflects.
half3 ReflectedLight(BRDFData data, InputData inputData, half occlusion)
{
    half3 normal = inputData.normalWS;
    half3 view = inputData.viewDirectionWS;
    half3 color = GlobalIllumination(data, inputData.bakedGI, occlusion, normal, view)
        + LightingPhysicallyBased(data, GetMainLight(inputData.shadowCoord), normal, view);
    #if defined(_ADDITIONAL_LIGHTS)
    for (int i = 0; i < GetAdditionalLightsCount(); i++)
        color += LightingPhysicallyBased(data, GetAdditionalLight(i, inputData.positionWS, 1), normal, view);
    #elif defined(_ADDITIONAL_LIGHTS_VERTEX)
    color += inputData.vertexLighting * data.diffuse;
    #endif
    return color;
}

half4 UniversalFragmentPBR(InputData inputData, SurfaceData surface)
{
    BRDFData data = MakeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha);
    half3 color = ReflectedLight(data, inputData, surface.occlusion);
    #if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    color *= 1 - surface.clearCoatMask * ClearCoatFresnel(inputData.normalWS, inputData.viewDirectionWS);
    color += surface.clearCoatMask * ReflectedLight(CreateClearCoatBRDFData(surface, data), inputData, surface.occlusion);
    #endif
    return half4(color + surface.emission, surface.alpha);
}

half4 UniversalFragmentPBR(
    InputData inputData, half3 albedo, half metallic, half3 specular, half smoothness, half occlusion, half3 emission,
    half alpha)
{
    BRDFData data = MakeBRDFData(albedo, metallic, specular, smoothness, alpha);
    return half4(ReflectedLight(data, inputData, occlusion) + emission, alpha);
}

half3 CalculateBlinnPhong(Light light, InputData inputData, SurfaceData surface)
{
    half3 color = AttenuatedColor(light);
    half3 diffuse = AlphaPremultiply(surface.albedo, surface.alpha) * LightingLambert(color, light.direction, inputData.normalWS);
    #if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
    half power = exp2(10 * surface.smoothness + 1);
    return diffuse + LightingSpecular(
        color, light.direction, inputData.normalWS, inputData.viewDirectionWS, half4(surface.specular, 1), power);
    #else
    return diffuse;
    #endif
}

half4 UniversalFragmentBlinnPhong(InputData inputData, SurfaceData surface)
{
    half3 color = inputData.bakedGI * surface.albedo + surface.emission
        + CalculateBlinnPhong(GetMainLight(inputData.shadowCoord), inputData, surface);
    #if defined(_ADDITIONAL_LIGHTS)
    for (int i = 0; i < GetAdditionalLightsCount(); i++)
        color += CalculateBlinnPhong(GetAdditionalLight(i, inputData.positionWS, 1), inputData, surface);
    #elif defined(_ADDITIONAL_LIGHTS_VERTEX)
    color += inputData.vertexLighting * surface.albedo;
    #endif
    return half4(color, surface.alpha);
}

half4 UniversalFragmentBlinnPhong(
    InputData inputData, half3 diffuse, half4 specular, half smoothness, half3 emission, half alpha, half3 normalTS = 0)
{
    SurfaceData surface = { diffuse, specular.rgb, 0, smoothness, normalTS, emission, 1, alpha, 0, 1 };
    return UniversalFragmentBlinnPhong(inputData, surface);
}

half4 UniversalFragmentBakedLit(InputData inputData, half3 color, half alpha, half3 normalTS)
{
    return half4(MixFog(color * inputData.bakedGI, inputData.fogCoord), alpha);
}

half4 UniversalFragmentBakedLit(InputData inputData, SurfaceData surface)
{
    return UniversalFragmentBakedLit(inputData, surface.albedo, surface.alpha, surface.normalTS);
}

// The pipeline's names from when it was called Lightweight.
#define LightweightFragmentPBR UniversalFragmentPBR
#define LightweightFragmentBlinnPhong UniversalFragmentBlinnPhong
