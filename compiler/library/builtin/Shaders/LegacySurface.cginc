// The surface function of our Legacy and Mobile shaders. Each defines the LEGACY_ features that it has.
#include "builtin/UnityCG.cginc"
#include "builtin/Lighting.cginc"

sampler2D _MainTex;
sampler2D _BumpMap;
sampler2D _Illum;
samplerCUBE _Cube;
fixed4 _Color;
fixed4 _ReflectColor;
half _Shininess;
half _Emission;

struct Input
{
    float2 uv_MainTex;
    #ifdef LEGACY_BUMPED
    float2 uv_BumpMap;
    #endif
    #ifdef LEGACY_SELF_ILLUMINATED
    float2 uv_Illum;
    #endif
    #ifdef LEGACY_REFLECTIVE
    float3 worldRefl;
    INTERNAL_DATA
    #endif
};

void LegacySurface(Input input, inout SurfaceOutput o)
{
    fixed4 texel = tex2D(_MainTex, input.uv_MainTex);
    #ifdef LEGACY_UNTINTED
    fixed4 color = texel;
    #else
    fixed4 color = texel * _Color;
    #endif
    o.Albedo = color.rgb;
    o.Alpha = color.a;
    #ifdef LEGACY_SPECULAR
    o.Gloss = texel.a;
    o.Specular = _Shininess;
    #endif
    #ifdef LEGACY_BUMPED
    o.Normal = UnpackNormal(tex2D(_BumpMap, input.uv_BumpMap));
    #endif
    #ifdef LEGACY_SELF_ILLUMINATED
    o.Emission = color.rgb * tex2D(_Illum, input.uv_Illum).a * _Emission;
    #endif
    #if defined(LEGACY_REFLECTIVE) && defined(LEGACY_BUMPED)
    o.Emission = texCUBE(_Cube, WorldReflectionVector(input, o.Normal)).rgb * texel.a * _ReflectColor.rgb;
    #elif defined(LEGACY_REFLECTIVE)
    o.Emission = texCUBE(_Cube, input.worldRefl).rgb * texel.a * _ReflectColor.rgb;
    #endif
}

// The Mobile shaders' highlight has the light's own colour.
fixed4 LightingMobileBlinnPhong(SurfaceOutput s, half3 lightDir, half3 viewDir, half atten)
{
    half highlight = s.Gloss * pow(max(0, dot(s.Normal, normalize(lightDir + viewDir))), s.Specular * 128);
    return fixed4((s.Albedo * max(0, dot(s.Normal, lightDir)) + highlight) * _LightColor0.rgb * atten, 1);
}
