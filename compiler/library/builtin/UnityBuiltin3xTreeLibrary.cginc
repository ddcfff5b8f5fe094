// The vertex functions of Tree Creator's trees, and the lighting model of their leaves.
#include "builtin/Lighting.cginc"
#include "builtin/TerrainEngine.cginc"

#define UNITY_BUILTIN_3X_TREE_LIBRARY_INCLUDED

fixed4 _Color;
fixed3 _TranslucencyColor;
fixed _TranslucencyViewDependency;
half _ShadowStrength;

struct LeafSurfaceOutput
{
    fixed3 Albedo;
    fixed3 Normal;
    fixed3 Emission;
    fixed Translucency;
    half Specular;
    fixed Gloss;
    fixed Alpha;
};

void TreeVertBark(inout appdata_full v)
{
    v.vertex = Squash(AnimateVertex(v.vertex, v.normal, float4(v.color.xy, v.texcoord1.xy)));
    v.normal = normalize(v.normal);
    v.tangent.xyz = normalize(v.tangent.xyz);
    v.color.rgb = _Color.rgb;
}

void TreeVertLeaf(inout appdata_full v)
{
    ExpandBillboard(UNITY_MATRIX_IT_MV, v.vertex, v.normal, v.tangent);
    TreeVertBark(v);
}

// Wrapped diffuse light, a highlight, and the light that comes through the leaf.
half4 LightingTreeLeaf(LeafSurfaceOutput s, half3 lightDir, half3 viewDir, half atten)
{
    half nl = dot(s.Normal, lightDir);
    half through = lerp(saturate(-nl), saturate(-dot(viewDir, lightDir)), _TranslucencyViewDependency);
    half3 diffuse = s.Albedo * (max(0, 0.6 * nl + 0.4) + 2 * through * s.Translucency * _TranslucencyColor);
    half highlight = s.Gloss * pow(max(0, dot(s.Normal, normalize(lightDir + viewDir))), s.Specular * 128);
    #if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
    atten = lerp(1, atten, _ShadowStrength);
    #endif
    return half4((diffuse * _LightColor0.rgb + highlight) * atten, s.Alpha);
}

float ComputeAlphaCoverage(float4 screenPos, float fade)
{
    return fade > OrderedDither(screenPos.xy / screenPos.w * _ScreenParams.xy);
}
