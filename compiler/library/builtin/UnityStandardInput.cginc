// The material of Standard, and the functions that read it.
#include "builtin/UnityPBSLighting.cginc"

#define UNITY_STANDARD_INPUT_INCLUDED

#if defined(_NORMALMAP) || defined(_PARALLAXMAP)
#define _TANGENT_TO_WORLD 1
#endif
#if defined(_DETAIL_MULX2) || defined(_DETAIL_MUL) || defined(_DETAIL_ADD) || defined(_DETAIL_LERP)
#define _DETAIL 1
#endif

half4 _Color;
half _Cutoff;
sampler2D _MainTex;
float4 _MainTex_ST;
sampler2D _DetailAlbedoMap;
float4 _DetailAlbedoMap_ST;
sampler2D _BumpMap;
half _BumpScale;
sampler2D _DetailMask;
sampler2D _DetailNormalMap;
half _DetailNormalMapScale;
sampler2D _SpecGlossMap;
sampler2D _MetallicGlossMap;
half _Metallic;
float _Glossiness;
float _GlossMapScale;
sampler2D _OcclusionMap;
half _OcclusionStrength;
sampler2D _ParallaxMap;
half _Parallax;
half _UVSec;
half4 _EmissionColor;
sampler2D _EmissionMap;

struct VertexInput
{
    float4 vertex : POSITION;
    half3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    half4 tangent : TANGENT;
};

// xy for the main maps, zw for the detail maps.
float4 TexCoords(VertexInput v)
{
    float2 detail = _UVSec == 0 ? v.uv0 : v.uv1;
    return float4(TRANSFORM_TEX(v.uv0, _MainTex), TRANSFORM_TEX(detail, _DetailAlbedoMap));
}

half DetailMask(float2 uv) { return tex2D(_DetailMask, uv).a; }
half Occlusion(float2 uv) { return LerpOneTo(tex2D(_OcclusionMap, uv).g, _OcclusionStrength); }

half3 Albedo(float4 uvs)
{
    half3 base = tex2D(_MainTex, uvs.xy).rgb * _Color.rgb;
    #ifdef _DETAIL
    half3 detail = tex2D(_DetailAlbedoMap, uvs.zw).rgb;
    half mask = DetailMask(uvs.xy);
    #endif
    #if defined(_DETAIL_MULX2)
    return base * LerpWhiteTo(detail * unity_ColorSpaceDouble.rgb, mask);
    #elif defined(_DETAIL_MUL)
    return base * LerpWhiteTo(detail, mask);
    #elif defined(_DETAIL_ADD)
    return base + detail * mask;
    #elif defined(_DETAIL_LERP)
    return lerp(base, detail, mask);
    #else
    return base;
    #endif
}

half Alpha(float2 uv)
{
    #ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a;
    #else
    return _Color.a * tex2D(_MainTex, uv).a;
    #endif
}

#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
#define SHADERPORT_SMOOTHNESS(uv, otherwise) (tex2D(_MainTex, uv).a * _GlossMapScale)
#else
#define SHADERPORT_SMOOTHNESS(uv, otherwise) (otherwise)
#endif

half4 SpecularGloss(float2 uv)
{
    #ifdef _SPECGLOSSMAP
    half4 texel = tex2D(_SpecGlossMap, uv);
    return half4(texel.rgb, SHADERPORT_SMOOTHNESS(uv, texel.a * _GlossMapScale));
    #else
    return half4(_SpecColor.rgb, SHADERPORT_SMOOTHNESS(uv, _Glossiness));
    #endif
}

half2 MetallicGloss(float2 uv)
{
    #ifdef _METALLICGLOSSMAP
    half4 texel = tex2D(_MetallicGlossMap, uv);
    return half2(texel.r, SHADERPORT_SMOOTHNESS(uv, texel.a * _GlossMapScale));
    #else
    return half2(_Metallic, SHADERPORT_SMOOTHNESS(uv, _Glossiness));
    #endif
}

// For the variant of Standard in which `_Glossiness` and `_SpecGlossMap` hold roughness.
half2 MetallicRough(float2 uv)
{
    #ifdef _SPECGLOSSMAP
    return half2(MetallicGloss(uv).x, 1 - tex2D(_SpecGlossMap, uv).r);
    #else
    return half2(MetallicGloss(uv).x, 1 - _Glossiness);
    #endif
}

half3 Emission(float2 uv)
{
    #ifdef _EMISSION
    return _EmissionColor.rgb * tex2D(_EmissionMap, uv).rgb;
    #else
    return 0;
    #endif
}

half3 NormalInTangentSpace(float4 uvs)
{
    half3 base = UnpackScaleNormal(tex2D(_BumpMap, uvs.xy), _BumpScale);
    #ifdef _DETAIL
    half3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uvs.zw), _DetailNormalMapScale);
    return lerp(base, BlendNormals(base, detail), DetailMask(uvs.xy));
    #else
    return base;
    #endif
}

float4 Parallax(float4 uvs, half3 tangentViewDir)
{
    #ifdef _PARALLAXMAP
    return uvs + ParallaxOffset1Step(tex2D(_ParallaxMap, uvs.xy).g, _Parallax, tangentViewDir).xyxy;
    #else
    return uvs;
    #endif
}
