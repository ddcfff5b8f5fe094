// The engine's uniforms.
#include "core/ShaderLibrary/Common.hlsl"

#define UNIVERSAL_SHADER_VARIABLES_INCLUDED

float4 _TimeParameters;
float4 _ScreenSize;
float4x4 unity_MatrixInvP;
float4x4 unity_MatrixInvVP;
half4 unity_LightData;

static const float2 _GlobalMipBias = float2(0, 1);
static const float4 _RTHandleScale = 1;
static const float4 _ScaleBias = float4(1, 1, 0, 0);
static float4 _ScaleBiasRt = _ProjectionParams.x < 0 ? float4(-1, 1, -1, 1) : float4(1, 0, 1, 1);

float4x4 OptimizeProjectionMatrix(float4x4 projection) { return projection; }
