// The engine's uniforms, and the old names that Unity rewrites on import. Every `CGPROGRAM` includes it.
#include "builtin/HLSLSupport.cginc"
#include "common/Engine.hlsl"

#define UNITY_SHADER_VARIABLES_INCLUDED

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
#define USING_DIRECTIONAL_LIGHT
#endif
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 0

float4 _WorldSpaceLightPos0;
float4 _LightPositionRange;
float4 _LightProjectionParams;
float4x4 unity_WorldToLight;

float4 unity_4LightPosX0;
float4 unity_4LightPosY0;
float4 unity_4LightPosZ0;
half4 unity_4LightAtten0;
half4 unity_LightColor[8];
static half3 unity_LightColor0 = unity_LightColor[0].rgb;
static half3 unity_LightColor1 = unity_LightColor[1].rgb;
static half3 unity_LightColor2 = unity_LightColor[2].rgb;
static half3 unity_LightColor3 = unity_LightColor[3].rgb;
float4 unity_LightPosition[8];
half4 unity_LightAtten[8];
float4 unity_SpotDirection[8];

float4x4 unity_WorldToShadow[4];
half4 _LightShadowData;
float4 unity_LightShadowBias;

// There is one cascade, which never fades.
static const float4 _LightSplitsNear = float4(0, 1e9, 1e9, 1e9);
static const float4 _LightSplitsFar = 1e9;
static const float4 unity_ShadowSplitSpheres[4] = { (float4)0, (float4)0, (float4)0, (float4)0 };
static const float4 unity_ShadowSplitSqRadii = 1e18;
static const float4 unity_ShadowFadeCenterAndType = 0;
static const half4 unity_OcclusionMaskSelector = float4(1, 0, 0, 0);

static float4x4 unity_MatrixMV = UNITY_MATRIX_MV;
static float4x4 unity_MatrixMVP = UNITY_MATRIX_MVP;
static float4x4 unity_MatrixTMV = UNITY_MATRIX_T_MV;
static float4x4 unity_MatrixITMV = UNITY_MATRIX_IT_MV;

#define UNITY_MATRIX_TEXTURE0 float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
#define UNITY_MATRIX_TEXTURE1 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE2 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE3 UNITY_MATRIX_TEXTURE0

#define _Object2World unity_ObjectToWorld
#define _World2Object unity_WorldToObject
#define _CameraToWorld unity_CameraToWorld
#define _WorldToCamera unity_WorldToCamera
#define _LightMatrix0 unity_WorldToLight
#define _Projector unity_Projector
#define _ProjectorClip unity_ProjectorClip
#define _World2Shadow unity_WorldToShadow[0]
#define _World2Shadow1 unity_WorldToShadow[1]
#define _World2Shadow2 unity_WorldToShadow[2]
#define _World2Shadow3 unity_WorldToShadow[3]
#define unity_World2Shadow unity_WorldToShadow
#define glstate_matrix_mvp UNITY_MATRIX_MVP
#define glstate_matrix_modelview0 UNITY_MATRIX_MV
#define glstate_matrix_transpose_modelview0 UNITY_MATRIX_T_MV
#define glstate_matrix_invtrans_modelview0 UNITY_MATRIX_IT_MV
#define glstate_matrix_texture0 UNITY_MATRIX_TEXTURE0
static const float4 unity_Scale = 1;
