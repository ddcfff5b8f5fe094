// Gathers the main light, ambient light and reflection for a lighting function.
#include "builtin/UnityImageBasedLighting.cginc"
#include "builtin/UnityStandardUtils.cginc"
#include "builtin/UnityShadowLibrary.cginc"

#define UNITY_GLOBAL_ILLUMINATION_INCLUDED

void ResetUnityLight(out UnityLight light)
{
    light = (UnityLight)0;
    light.dir.y = 1;
}

void ResetUnityGI(out UnityGI gi)
{
    gi = (UnityGI)0;
    gi.light.dir.y = 1;
}

UnityGI UnityGI_Base(UnityGIInput data, half occlusion, half3 normal)
{
    #if UNITY_SHOULD_SAMPLE_SH
    half3 ambient = ShadeSHPerPixel(normal, data.ambient, data.worldPos) * occlusion;
    #else
    half3 ambient = 0;
    #endif
    UnityGI gi = { data.light.color * data.atten, data.light.dir, data.light.ndotl, ambient, (half3)0 };
    return gi;
}

half3 UnityGI_IndirectSpecular(UnityGIInput data, half occlusion, Unity_GlossyEnvironmentData glossy)
{
    #ifdef _GLOSSYREFLECTIONS_OFF
    return unity_IndirectSpecColor.rgb * occlusion;
    #else
    return SampleReflection(glossy.reflUVW, glossy.roughness) * occlusion;
    #endif
}

half3 UnityGI_IndirectSpecular(UnityGIInput data, half occlusion, half3 normal, Unity_GlossyEnvironmentData glossy)
{
    return UnityGI_IndirectSpecular(data, occlusion, glossy);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half3 normal)
{
    return UnityGI_Base(data, occlusion, normal);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half3 normal, Unity_GlossyEnvironmentData glossy)
{
    UnityGI gi = UnityGI_Base(data, occlusion, normal);
    gi.indirect.specular = UnityGI_IndirectSpecular(data, occlusion, glossy);
    return gi;
}

UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half smoothness, half3 normal)
{
    Unity_GlossyEnvironmentData glossy = UnityGlossyEnvironmentSetup(smoothness, data.worldViewDir, normal, 0);
    return UnityGlobalIllumination(data, occlusion, normal, glossy);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half smoothness, half3 normal, bool reflections)
{
    if (reflections) return UnityGlobalIllumination(data, occlusion, smoothness, normal);
    return UnityGI_Base(data, occlusion, normal);
}
