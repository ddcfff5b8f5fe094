// `SurfaceOutput`, and the Lambert and BlinnPhong models.
#include "builtin/UnityLightingCommon.cginc"
#include "builtin/UnityGBuffer.cginc"
#include "builtin/UnityGlobalIllumination.cginc"

#define LIGHTING_INCLUDED

#if UNITY_SHOULD_SAMPLE_SH
#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
#endif

struct SurfaceOutput
{
    fixed3 Albedo;
    fixed3 Normal;
    fixed3 Emission;
    half Specular;
    fixed Gloss;
    fixed Alpha;
};

fixed4 UnityLambertLight(SurfaceOutput s, UnityLight light)
{
    return fixed4(s.Albedo * light.color * max(0, dot(s.Normal, light.dir)), s.Alpha);
}

fixed4 LightingLambert(SurfaceOutput s, UnityGI gi)
{
    #ifdef UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
    return UnityLambertLight(s, gi.light) + fixed4(s.Albedo * gi.indirect.diffuse, 0);
    #else
    return UnityLambertLight(s, gi.light);
    #endif
}

void LightingLambert_GI(SurfaceOutput s, UnityGIInput data, inout UnityGI gi) { gi = UnityGI_Base(data, 1, s.Normal); }

fixed4 UnityBlinnPhongLight(SurfaceOutput s, half3 viewDir, UnityLight light)
{
    float nh = max(0, dot(s.Normal, normalize(light.dir + viewDir)));
    float highlight = pow(nh, s.Specular * 128) * s.Gloss;
    return UnityLambertLight(s, light) + fixed4(light.color * _SpecColor.rgb * highlight, 0);
}

fixed4 LightingBlinnPhong(SurfaceOutput s, half3 viewDir, UnityGI gi)
{
    #ifdef UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
    return UnityBlinnPhongLight(s, viewDir, gi.light) + fixed4(s.Albedo * gi.indirect.diffuse, 0);
    #else
    return UnityBlinnPhongLight(s, viewDir, gi.light);
    #endif
}

void LightingBlinnPhong_GI(SurfaceOutput s, UnityGIInput data, inout UnityGI gi) { gi = UnityGI_Base(data, 1, s.Normal); }

half4 LightingLambert_Deferred(SurfaceOutput s, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal)
{
    UnityStandardData data = { s.Albedo, 1, (half3)0, 0, s.Normal };
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return half4(s.Emission + s.Albedo * gi.indirect.diffuse, 1);
}

half4 LightingBlinnPhong_Deferred(
    SurfaceOutput s, half3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal)
{
    half4 emission = LightingLambert_Deferred(s, gi, diffuse, specular, normal);
    specular = half4(_SpecColor.rgb * s.Gloss * UNITY_INV_PI, s.Specular);
    return emission;
}

// The last step of Unity 4's prepass renderer. `light` has the highlight in alpha.
fixed4 LightingLambert_PrePass(SurfaceOutput s, half4 light) { return fixed4(s.Albedo * light.rgb, s.Alpha); }

fixed4 LightingBlinnPhong_PrePass(SurfaceOutput s, half4 light)
{
    return fixed4((s.Albedo + _SpecColor.rgb * light.a * s.Gloss) * light.rgb, s.Alpha);
}
