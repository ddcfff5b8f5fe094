// The programs of Standard's forward and deferred passes.
#include "builtin/AutoLight.cginc"
#include "builtin/UnityStandardInput.cginc"

#define UNITY_STANDARD_CORE_INCLUDED

#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif
#define UNITY_REQUIRE_FRAG_WORLDPOS 1
#define UNITY_PACK_WORLDPOS_WITH_TANGENT 0

half3 NormalizePerVertexNormal(float3 normal) { return normal; }
float3 NormalizePerPixelNormal(float3 normal) { return normalize(normal); }
UnityIndirect ZeroIndirect() { return (UnityIndirect)0; }

UnityLight AdditiveLight(half3 lightDir, half atten)
{
    UnityLight light = { _LightColor0.rgb * atten, normalize(lightDir), 0 };
    return light;
}

UnityLight MainLight() { return AdditiveLight(_WorldSpaceLightPos0.xyz, 1); }
UnityLight DummyLight() { return AdditiveLight(half3(0, 1, 0), 0); }

// A frame's xyz are the tangent, the bitangent and the normal. Its w hold the view direction in tangent space.
half3 WorldNormal(half4 frame[3]) { return normalize(frame[2].xyz); }
half3x3 ExtractTangentToWorldPerPixel(half4 frame[3]) { return half3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz); }

float3 PerPixelWorldNormal(float4 uvs, float4 frame[3])
{
    #ifdef _NORMALMAP
    return normalize(mul(NormalInTangentSpace(uvs), ExtractTangentToWorldPerPixel(frame)));
    #else
    return normalize(frame[2].xyz);
    #endif
}

struct FragmentCommonData
{
    half3 diffColor;
    half3 specColor;
    half oneMinusReflectivity;
    half smoothness;
    float3 normalWorld;
    float3 eyeVec;
    half alpha;
    float3 posWorld;
};

FragmentCommonData SpecularSetup(float4 uvs)
{
    half4 gloss = SpecularGloss(uvs.xy);
    FragmentCommonData s = (FragmentCommonData)0;
    s.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uvs), gloss.rgb, s.oneMinusReflectivity);
    s.specColor = gloss.rgb;
    s.smoothness = gloss.a;
    return s;
}

FragmentCommonData MetallicSetup(float4 uvs, half2 metallicAndSmoothness)
{
    FragmentCommonData s = (FragmentCommonData)0;
    s.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uvs), metallicAndSmoothness.x, s.specColor, s.oneMinusReflectivity);
    s.smoothness = metallicAndSmoothness.y;
    return s;
}

FragmentCommonData MetallicSetup(float4 uvs) { return MetallicSetup(uvs, MetallicGloss(uvs.xy)); }
FragmentCommonData RoughnessSetup(float4 uvs) { return MetallicSetup(uvs, MetallicRough(uvs.xy)); }

FragmentCommonData FragmentSetup(inout float4 uvs, float3 eyeVec, half3 tangentViewDir, float4 frame[3], float3 worldPos)
{
    uvs = Parallax(uvs, tangentViewDir);
    half alpha = Alpha(uvs.xy);
    #ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
    #endif
    FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(uvs);
    s.diffColor = PreMultiplyAlpha(s.diffColor, alpha, s.oneMinusReflectivity, s.alpha);
    s.normalWorld = PerPixelWorldNormal(uvs, frame);
    s.eyeVec = normalize(eyeVec);
    s.posWorld = worldPos;
    return s;
}

#define IN_VIEWDIR4PARALLAX(i) \
    half3(i.tangentToWorldAndPackedData[0].w, i.tangentToWorldAndPackedData[1].w, i.tangentToWorldAndPackedData[2].w)
#define IN_WORLDPOS(i) i.posWorld
#define IN_LIGHTDIR_FWDADD(i) UnityWorldSpaceLightDir(i.posWorld)
#define FRAGMENT_SETUP(name) FragmentCommonData name = \
    FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX(i), i.tangentToWorldAndPackedData, i.posWorld);
#define FRAGMENT_SETUP_FWDADD(name) FRAGMENT_SETUP(name)

UnityGI FragmentGI(FragmentCommonData s, half occlusion, half4 ambient, half atten, UnityLight light, bool reflections = true)
{
    UnityGIInput data = (UnityGIInput)0;
    data.light = light;
    data.worldPos = s.posWorld;
    data.worldViewDir = -s.eyeVec;
    data.atten = atten;
    data.ambient = ambient.rgb;
    return UnityGlobalIllumination(data, occlusion, s.smoothness, s.normalWorld, reflections);
}

half4 OutputForward(half4 color, half alpha)
{
    #if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    return half4(color.rgb, alpha);
    #else
    return half4(color.rgb, 1);
    #endif
}

half4 VertexGIForward(VertexInput v, float3 worldPos, half3 normal)
{
    #if !UNITY_SHOULD_SAMPLE_SH
    return 0;
    #elif defined(VERTEXLIGHT_ON)
    half3 lights = Shade4PointLights(
        unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].rgb, unity_LightColor[1].rgb,
        unity_LightColor[2].rgb, unity_LightColor[3].rgb, unity_4LightAtten0, worldPos, normal);
    return half4(ShadeSHPerVertex(normal, lights), 0);
    #else
    return half4(ShadeSHPerVertex(normal, 0), 0);
    #endif
}

// One struct and one vertex program serve every pass.
struct VertexOutputForwardBase
{
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
    half4 ambientOrLightmapUV : TEXCOORD5;
    UNITY_SHADOW_COORDS(6)
    float3 posWorld : TEXCOORD7;
};

#define VertexOutputForwardAdd VertexOutputForwardBase
#define VertexOutputDeferred VertexOutputForwardBase
#define tangentToWorldAndLightDir tangentToWorldAndPackedData

VertexOutputForwardBase vertForwardBase(VertexInput v)
{
    VertexOutputForwardBase o = (VertexOutputForwardBase)0;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.tex = TexCoords(v);
    o.posWorld = mul(unity_ObjectToWorld, v.vertex).xyz;
    o.eyeVec.xyz = o.posWorld - _WorldSpaceCameraPos;
    float3 normal = UnityObjectToWorldNormal(v.normal);
    float3x3 frame = CreateTangentToWorldPerVertex(normal, UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w);
    for (int axis = 0; axis < 3; axis++)
        o.tangentToWorldAndPackedData[axis] = float4(frame[axis], -dot(frame[axis], o.eyeVec.xyz));
    o.ambientOrLightmapUV = VertexGIForward(v, o.posWorld, normal);
    UNITY_TRANSFER_SHADOW(o, v.uv1);
    UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(o, o.pos);
    return o;
}

VertexOutputForwardBase vertForwardAdd(VertexInput v) { return vertForwardBase(v); }
VertexOutputForwardBase vertDeferred(VertexInput v) { return vertForwardBase(v); }

#define SHADERPORT_SHADE(s, light, indirect) \
    UNITY_BRDF_PBS(s.diffColor, s.specColor, s.oneMinusReflectivity, s.smoothness, s.normalWorld, -s.eyeVec, light, indirect)

half4 fragForwardBaseInternal(VertexOutputForwardBase i)
{
    FRAGMENT_SETUP(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    UnityGI gi = FragmentGI(s, Occlusion(i.tex.xy), i.ambientOrLightmapUV, atten, MainLight());
    half4 color = SHADERPORT_SHADE(s, gi.light, gi.indirect) + half4(Emission(i.tex.xy), 0);
    UNITY_APPLY_FOG(i.eyeVec.w, color);
    return OutputForward(color, s.alpha);
}

half4 fragForwardAddInternal(VertexOutputForwardBase i)
{
    FRAGMENT_SETUP(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    half4 color = SHADERPORT_SHADE(s, AdditiveLight(IN_LIGHTDIR_FWDADD(i), atten), ZeroIndirect());
    UNITY_APPLY_FOG_COLOR(i.eyeVec.w, color, half4(0, 0, 0, 0));
    return OutputForward(color, s.alpha);
}

half4 fragForwardBase(VertexOutputForwardBase i) : SV_Target { return fragForwardBaseInternal(i); }
half4 fragForwardAdd(VertexOutputForwardBase i) : SV_Target { return fragForwardAddInternal(i); }

void fragDeferred(
    VertexOutputForwardBase i, out half4 diffuse : SV_Target0, out half4 specular : SV_Target1,
    out half4 normal : SV_Target2, out half4 emission : SV_Target3)
{
    FRAGMENT_SETUP(s)
    UnityStandardData data = { s.diffColor, Occlusion(i.tex.xy), s.specColor, s.smoothness, s.normalWorld };
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    UnityGI gi = FragmentGI(s, data.occlusion, i.ambientOrLightmapUV, 1, DummyLight());
    emission = SHADERPORT_SHADE(s, gi.light, gi.indirect) + half4(Emission(i.tex.xy), 0);
}
