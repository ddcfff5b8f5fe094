// The Meta pass of Standard, which compiles but is not drawn.
#include "builtin/UnityMetaPass.cginc"
#include "builtin/UnityStandardCore.cginc"

#define UNITY_STANDARD_META_INCLUDED

struct v2f_meta
{
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
};

v2f_meta vert_meta(VertexInput v)
{
    v2f_meta output = { UnityMetaVertexPosition(v.vertex.xyz, v.uv1, v.uv2), TexCoords(v) };
    return output;
}

// A rough metal scatters light much as a diffuse surface does.
half3 UnityLightmappingAlbedo(half3 diffuse, half3 specular, half smoothness)
{
    return diffuse + specular * (SmoothnessToRoughness(smoothness) / 2);
}

float4 frag_meta(v2f_meta input) : SV_Target
{
    FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(input.uv);
    return float4(UnityLightmappingAlbedo(s.diffColor, s.specColor, s.smoothness), 1);
}
