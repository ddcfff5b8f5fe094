// A vertex in every space, the view direction, alpha and fog.
#include "urp/ShaderLibrary/Input.hlsl"
#include "common/Fog.hlsl"

#define UNITY_SHADER_VARIABLES_FUNCTIONS_INCLUDED

struct VertexPositionInputs
{
    float3 positionWS;
    float3 positionVS;
    float4 positionCS;
    float4 positionNDC;
};

struct VertexNormalInputs
{
    real3 tangentWS;
    real3 bitangentWS;
    float3 normalWS;
};

VertexPositionInputs GetVertexPositionInputs(float3 positionOS)
{
    float3 positionWS = TransformObjectToWorld(positionOS);
    float4 positionCS = TransformWorldToHClip(positionWS);
    VertexPositionInputs vertex = { positionWS, TransformWorldToView(positionWS), positionCS, ComputeScreenPos(positionCS) };
    return vertex;
}

VertexNormalInputs GetVertexNormalInputs(float3 normalOS)
{
    VertexNormalInputs frame = { real3(1, 0, 0), real3(0, 1, 0), TransformObjectToWorldNormal(normalOS) };
    return frame;
}

VertexNormalInputs GetVertexNormalInputs(float3 normalOS, float4 tangentOS)
{
    float3 normal = TransformObjectToWorldNormal(normalOS);
    float3 tangent = TransformObjectToWorldDir(tangentOS.xyz);
    VertexNormalInputs frame = { tangent, cross(normal, tangent) * (tangentOS.w * GetOddNegativeScale()), normal };
    return frame;
}

float4 GetScaledScreenParams() { return _ScaledScreenParams; }
bool IsPerspectiveProjection() { return unity_OrthoParams.w == 0; }
float3 GetCameraPositionWS() { return _WorldSpaceCameraPos; }
float3 GetCurrentViewPosition() { return _WorldSpaceCameraPos; }
float3 GetViewForwardDir() { return -unity_MatrixV[2].xyz; }

float3 GetWorldSpaceViewDir(float3 positionWS)
{
    return unity_OrthoParams.w == 0 ? _WorldSpaceCameraPos - positionWS : unity_MatrixV[2].xyz;
}

half3 GetWorldSpaceNormalizeViewDir(float3 positionWS) { return normalize(GetWorldSpaceViewDir(positionWS)); }

half3 GetObjectSpaceNormalizeViewDir(float3 positionOS)
{
    return TransformWorldToObjectDir(GetWorldSpaceViewDir(TransformObjectToWorld(positionOS)));
}

float3 NormalizeNormalPerVertex(float3 normalWS) { return normalize(normalWS); }
float3 NormalizeNormalPerPixel(float3 normalWS) { return SafeNormalize(normalWS); }

float2 GetNormalizedScreenSpaceUV(float2 pixel)
{
    float2 uv = pixel / _ScaledScreenParams.xy;
    return float2(uv.x, _ProjectionParams.x < 0 ? uv.y : 1 - uv.y);
}

float2 GetNormalizedScreenSpaceUV(float4 positionCS) { return GetNormalizedScreenSpaceUV(positionCS.xy); }

void TransformScreenUV(inout float2 uv, float height) { uv.y = _ProjectionParams.x < 0 ? uv.y : height - uv.y; }
void TransformScreenUV(inout float2 uv) { TransformScreenUV(uv, _ScaledScreenParams.y); }
void TransformNormalizedScreenUV(inout float2 uv) { TransformScreenUV(uv, 1); }

// For an orthographic camera.
float LinearDepthToEyeDepth(float depth) { return lerp(_ProjectionParams.z, _ProjectionParams.y, depth); }

real AlphaDiscard(real alpha, real cutoff, real offset = 0)
{
    #ifdef _ALPHATEST_ON
    clip(alpha - cutoff + offset);
    #endif
    return alpha;
}

bool IsSurfaceTypeOpaque(half surfaceType) { return surfaceType == 0; }
bool IsSurfaceTypeTransparent(half surfaceType) { return surfaceType == 1; }
half OutputAlpha(half alpha, half transparent = 0) { return transparent == 1 ? alpha : 1; }
half SharpenAlpha(half alpha, half cutoff) { return saturate((alpha - cutoff) / max(fwidth(alpha), 0.0001) + 0.5); }

half3 AlphaModulate(half3 albedo, half alpha)
{
    #ifdef _ALPHAMODULATE_ON
    return LerpWhiteTo(albedo, alpha);
    #else
    return albedo;
    #endif
}

half3 AlphaPremultiply(half3 albedo, half alpha)
{
    #ifdef _ALPHAPREMULTIPLY_ON
    return albedo * alpha;
    #else
    return albedo;
    #endif
}

// A fog factor can be interpolated: for linear fog it is the colour that is left, for the others the depth.
real ComputeFogFactorZ0ToFar(float depth)
{
    #if defined(FOG_LINEAR)
    return saturate(FogVisibility(depth));
    #elif defined(FOG_EXP) || defined(FOG_EXP2)
    return depth;
    #else
    return 0;
    #endif
}

real ComputeFogFactor(float clipZ) { return ComputeFogFactorZ0ToFar(UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ)); }

half ComputeFogIntensity(half fogFactor)
{
    #if defined(FOG_LINEAR)
    return fogFactor;
    #elif defined(FOG_EXP) || defined(FOG_EXP2)
    return saturate(FogVisibility(fogFactor));
    #else
    return 0;
    #endif
}

real InitializeInputDataFog(float4 positionWS, real vertexFogFactor)
{
    return ComputeFogFactorZ0ToFar(max(-mul(unity_MatrixV, positionWS).z - _ProjectionParams.y, 0));
}

half3 MixFogColor(half3 color, half3 fogColor, half fogFactor)
{
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    return lerp(fogColor, color, ComputeFogIntensity(fogFactor));
    #else
    return color;
    #endif
}

half3 MixFog(half3 color, half fogFactor)
{
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    return MixFogColor(color, unity_FogColor.rgb, fogFactor);
    #else
    return color;
    #endif
}

// Every object and light is on the first rendering layer.
uint GetMeshRenderingLayer() { return 1; }
uint GetMeshRenderingLightLayer() { return 1; }
bool IsMatchingLightLayer(uint lightLayers, uint meshLayers) { return (lightLayers & meshLayers) != 0; }
float EncodeMeshRenderingLayer(uint layers) { return layers / 255.0; }
uint EncodeMeshRenderingLayer() { return 1; }

// The picture has one sample to a pixel.
bool IsAlphaToMaskAvailable() { return false; }

half AlphaClip(half alpha, half cutoff)
{
    clip(alpha - cutoff);
    return alpha;
}

bool IsAlphaDiscardEnabled()
{
    #ifdef _ALPHATEST_ON
    return true;
    #else
    return false;
    #endif
}
