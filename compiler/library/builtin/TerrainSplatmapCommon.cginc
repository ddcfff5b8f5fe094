// Four terrain layers, blended by the channels of a control map.
#include "builtin/UnityPBSLighting.cginc"
#include "builtin/Lighting.cginc"

#define TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED

sampler2D _Control;
sampler2D _Splat0;
sampler2D _Splat1;
sampler2D _Splat2;
sampler2D _Splat3;
float4 _Splat0_ST;
float4 _Splat1_ST;
float4 _Splat2_ST;
float4 _Splat3_ST;
sampler2D _Normal0;
sampler2D _Normal1;
sampler2D _Normal2;
sampler2D _Normal3;

struct Input
{
    float4 tc;
    UNITY_FOG_COORDS(0)
};

void SplatmapVert(inout appdata_full v, out Input data)
{
    data.tc = float4(v.texcoord.xy, 0, 0);
    v.tangent = float4(cross(v.normal, float3(0, 0, 1)), -1);
    UNITY_TRANSFER_FOG(data, UnityObjectToClipPos(v.vertex));
}

#define SHADERPORT_LAYERS(maps, uv) half4x4( \
    tex2D(maps##0, TRANSFORM_TEX(uv, _Splat0)), tex2D(maps##1, TRANSFORM_TEX(uv, _Splat1)), \
    tex2D(maps##2, TRANSFORM_TEX(uv, _Splat2)), tex2D(maps##3, TRANSFORM_TEX(uv, _Splat3)))

// `alphas` scales each layer's alpha, which is its smoothness.
void SplatmapMix(Input input, half4 alphas, out half4 control, out half weight, out fixed4 diffuse, inout fixed3 normal)
{
    control = tex2D(_Control, input.tc.xy);
    weight = dot(control, 1);
    control /= weight + 0.001;
    half4x4 layers = SHADERPORT_LAYERS(_Splat, input.tc);
    diffuse = fixed4(mul(control, layers).rgb, mul(control * alphas, layers).a);
    #if defined(_NORMALMAP) || defined(_TERRAIN_NORMAL_MAP)
    normal = UnpackNormal(mul(control, SHADERPORT_LAYERS(_Normal, input.tc)));
    #endif
}

void SplatmapMix(Input input, out half4 control, out half weight, out fixed4 diffuse, inout fixed3 normal)
{
    SplatmapMix(input, 1, control, weight, diffuse, normal);
}

#ifndef TERRAIN_SURFACE_OUTPUT
#define TERRAIN_SURFACE_OUTPUT SurfaceOutput
#endif

void SplatmapFinalColor(Input input, TERRAIN_SURFACE_OUTPUT o, inout fixed4 color)
{
    color *= o.Alpha;
    #ifdef TERRAIN_SPLAT_ADDPASS
    UNITY_APPLY_FOG_COLOR(input.fogCoord, color, fixed4(0, 0, 0, 0));
    #else
    UNITY_APPLY_FOG(input.fogCoord, color);
    #endif
}
