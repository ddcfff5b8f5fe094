// What node editors call for the scene's depth, colour, light and fog.
#include "urp/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "urp/ShaderLibrary/DeclareNormalsTexture.hlsl"
#include "urp/ShaderLibrary/DeclareOpaqueTexture.hlsl"
#include "urp/ShaderLibrary/Lighting.hlsl"

#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) SampleSceneDepth(uv)
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) SampleSceneColor(uv)
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(uv) SampleSceneNormals(uv)
#define SHADERGRAPH_BAKED_GI(positionWS, normalWS, ...) SampleSH(normalWS)
#define SHADERGRAPH_REFLECTION_PROBE(viewDir, normal, lod) \
    DecodeHDR(unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, reflect(-(viewDir), normal), lod), unity_SpecCube0_HDR)
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround
#define SHADERGRAPH_OBJECT_POSITION unity_ObjectToWorld._m03_m13_m23
#define SHADERGRAPH_MAIN_LIGHT_DIRECTION() (-_MainLightPosition.xyz)
