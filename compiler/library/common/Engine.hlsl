// The uniforms that the engine gives both pipelines.

float4 _Time;
float4 _SinTime;
float4 _CosTime;
float4 unity_DeltaTime;

float3 _WorldSpaceCameraPos;
float4 _ProjectionParams;
float4 _ScreenParams;
float4 _ZBufferParams;
float4 unity_OrthoParams;
float4 unity_CameraWorldClipPlanes[6];
float4x4 unity_CameraProjection;
float4x4 unity_CameraInvProjection;
float4x4 unity_WorldToCamera;
float4x4 unity_CameraToWorld;
float4x4 glstate_matrix_projection;
float4x4 unity_MatrixV;
float4x4 unity_MatrixInvV;
float4x4 unity_MatrixVP;

float4x4 unity_ObjectToWorld;
float4x4 unity_WorldToObject;
float4 unity_WorldTransformParams;

half4 unity_SHAr;
half4 unity_SHAg;
half4 unity_SHAb;
half4 unity_SHBr;
half4 unity_SHBg;
half4 unity_SHBb;
half4 unity_SHC;
half4 glstate_lightmodel_ambient;
half4 unity_AmbientSky;
half4 unity_AmbientEquator;
half4 unity_AmbientGround;
half4 unity_IndirectSpecColor;

TextureCube unity_SpecCube0;
SamplerState samplerunity_SpecCube0;
half4 unity_SpecCube0_HDR;
TextureCube unity_SpecCube1;
SamplerState samplerunity_SpecCube1;

half4 unity_FogColor;
float4 unity_FogParams;

#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_V unity_MatrixV
#define UNITY_MATRIX_I_V unity_MatrixInvV
#define UNITY_MATRIX_P glstate_matrix_projection
#define UNITY_MATRIX_VP unity_MatrixVP
#define UNITY_MATRIX_MV mul(unity_MatrixV, unity_ObjectToWorld)
#define UNITY_MATRIX_MVP mul(unity_MatrixVP, unity_ObjectToWorld)
#define UNITY_MATRIX_T_MV transpose(mul(unity_MatrixV, unity_ObjectToWorld))
#define UNITY_MATRIX_IT_MV transpose(mul(unity_WorldToObject, unity_MatrixInvV))
#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2)

// A scene has one reflection with no box, and no lightmaps, LOD groups or probe volumes. These values say so.
static const float4 unity_SpecCube0_BoxMin = float4(-1e9, -1e9, -1e9, 1);
static const float4 unity_SpecCube0_BoxMax = float4(1e9, 1e9, 1e9, 1);
static const float4 unity_SpecCube0_ProbePosition = 0;
static const float4 unity_SpecCube1_BoxMin = float4(-1e9, -1e9, -1e9, 1);
static const float4 unity_SpecCube1_BoxMax = float4(1e9, 1e9, 1e9, 1);
static const float4 unity_SpecCube1_ProbePosition = 0;
static const half4 unity_SpecCube1_HDR = half4(1, 1, 0, 0);
static const float4 unity_LightmapST = float4(1, 1, 0, 0);
static const float4 unity_DynamicLightmapST = float4(1, 1, 0, 0);
static const half4 unity_Lightmap_HDR = half4(1, 1, 0, 0);
static const half4 unity_DynamicLightmap_HDR = half4(1, 1, 0, 0);
static const half4 unity_ProbesOcclusion = 1;
static const half4 unity_ShadowColor = 0;
static const float4 unity_LODFade = float4(1, 1, 0, 0);
static const float4 unity_RenderingLayer = float4(1, 0, 0, 0);
static const float4 unity_ProbeVolumeParams = 0;
static const int unity_StereoEyeIndex = 0;
Texture2D unity_Lightmap;
SamplerState samplerunity_Lightmap;
Texture2D unity_LightmapInd;
Texture2D unity_DynamicLightmap;
SamplerState samplerunity_DynamicLightmap;
Texture2D unity_DynamicDirectionality;
Texture2D unity_DynamicNormal;
Texture2D unity_ShadowMask;
SamplerState samplerunity_ShadowMask;
