// `real`, small mathematics, depth, and positions rebuilt from depth.
#include "core/ShaderLibrary/API/D3D11.hlsl"
#include "core/ShaderLibrary/Macros.hlsl"
#include "core/ShaderLibrary/Random.hlsl"
#include "common/Math.hlsl"
#include "common/Screen.hlsl"

#define UNITY_COMMON_INCLUDED

#define HAS_HALF 0
#define REAL_IS_HALF 0
#define real float
#define real2 float2
#define real3 float3
#define real4 float4
#define real2x2 float2x2
#define real2x3 float2x3
#define real2x4 float2x4
#define real3x2 float3x2
#define real3x3 float3x3
#define real3x4 float3x4
#define real4x3 float4x3
#define real4x4 float4x4
#define REAL_MIN FLT_MIN
#define REAL_MAX FLT_MAX
#define REAL_EPS FLT_EPS

int Min3(int a, int b, int c) { return min(min(a, b), c); }
float Min3(float a, float b, float c) { return min(min(a, b), c); }
float2 Min3(float2 a, float2 b, float2 c) { return min(min(a, b), c); }
float3 Min3(float3 a, float3 b, float3 c) { return min(min(a, b), c); }
float4 Min3(float4 a, float4 b, float4 c) { return min(min(a, b), c); }

int Max3(int a, int b, int c) { return max(max(a, b), c); }
float Max3(float a, float b, float c) { return max(max(a, b), c); }
float2 Max3(float2 a, float2 b, float2 c) { return max(max(a, b), c); }
float3 Max3(float3 a, float3 b, float3 c) { return max(max(a, b), c); }
float4 Max3(float4 a, float4 b, float4 c) { return max(max(a, b), c); }

int Sq(int x) { return x * x; }
float Sq(float x) { return x * x; }
float2 Sq(float2 x) { return x * x; }
float3 Sq(float3 x) { return x * x; }
float4 Sq(float4 x) { return x * x; }

float PositivePow(float base, float power) { return pow(abs(base), power); }
float2 PositivePow(float2 base, float2 power) { return pow(abs(base), power); }
float3 PositivePow(float3 base, float3 power) { return pow(abs(base), power); }
float4 PositivePow(float4 base, float4 power) { return pow(abs(base), power); }

float SafePositivePow(float base, float power) { return pow(max(abs(base), FLT_EPS), power); }
float2 SafePositivePow(float2 base, float2 power) { return pow(max(abs(base), FLT_EPS), power); }
float3 SafePositivePow(float3 base, float3 power) { return pow(max(abs(base), FLT_EPS), power); }
float4 SafePositivePow(float4 base, float4 power) { return pow(max(abs(base), FLT_EPS), power); }

void Swap(inout float a, inout float b)
{
    float first = a;
    a = b;
    b = first;
}

float DegToRad(float angle) { return radians(angle); }
float RadToDeg(float angle) { return degrees(angle); }
float FastACosPos(float x) { return acos(abs(x)); }
float FastACos(float x) { return acos(x); }
float FastASin(float x) { return asin(x); }
float FastATan(float x) { return atan(x); }
float FastAtan2(float y, float x) { return atan2(y, x); }
float SinFromCos(float cosine) { return sqrt(saturate(1 - cosine * cosine)); }
float CopySign(float size, float signed_, bool ignoreNegativeZero = true) { return signed_ >= 0 ? abs(size) : -abs(size); }
float FastSign(float x, bool ignoreNegativeZero = true) { return x >= 0 ? 1 : -1; }
bool IsPower2(uint x) { return (x & (x - 1)) == 0; }
bool IsNaN(float x) { return (asuint(x) & 0x7FFFFFFF) > 0x7F800000; }
bool IsInf(float x) { return (asuint(x) & 0x7FFFFFFF) == 0x7F800000; }
bool IsFinite(float x) { return (asuint(x) & 0x7FFFFFFF) < 0x7F800000; }
bool AnyIsNaN(float3 x) { return any((asuint(x) & 0x7FFFFFFF) > 0x7F800000); }
bool AnyIsNaN(float4 x) { return AnyIsNaN(x.xyz) || IsNaN(x.w); }
bool HasFlag(uint flags, uint flag) { return (flags & flag) != 0; }
uint BitFieldExtract(uint bits, uint offset, uint count) { return (bits >> offset) & ((1u << count) - 1u); }

float Avg3(float a, float b, float c) { return (a + b + c) / 3; }
float ClampToFloat16Max(float x) { return min(x, HALF_MAX); }
float3 ClampToFloat16Max(float3 x) { return min(x, HALF_MAX); }
float4 ClampToFloat16Max(float4 x) { return min(x, HALF_MAX); }
float Length2(float3 v) { return dot(v, v); }
float3 SafeNormalize(float3 v) { return v * rsqrt(max(FLT_MIN, dot(v, v))); }
float SafeDiv(float a, float b) { return a != b ? a / b : 1; }
float SafeSqrt(float x) { return sqrt(max(0, x)); }
float3 Orthonormalize(float3 tangent, float3 normal) { return normalize(tangent - dot(tangent, normal) * normal); }

float Remap(float fromLow, float fromHigh, float toLow, float toHigh, float value)
{
    return lerp(toLow, toHigh, (value - fromLow) / (fromHigh - fromLow));
}

float Remap01(float x, float scale, float scaledStart) { return saturate(x * scale - scaledStart); }
float Remap10(float x, float scale, float scaledEnd) { return saturate(scaledEnd - x * scale); }
float RangeRemap(float low, float high, float x) { return saturate((x - low) / (high - low)); }
float Smoothstep01(float x) { return x * x * (3 - 2 * x); }
float Smootherstep01(float x) { return x * x * x * (x * (6 * x - 15) + 10); }
float Smootherstep(float low, float high, float x) { return Smootherstep01(RangeRemap(low, high, x)); }
float3 NLerp(float3 a, float3 b, float amount) { return normalize(lerp(a, b, amount)); }

float ComputeTextureLOD(float2 texels, float bias = 0)
{
    return max(0.5 * log2(max(dot(ddx(texels), ddx(texels)), dot(ddy(texels), ddy(texels)))) - bias, 0);
}

float2 DirectionToLatLongCoordinate(float3 direction)
{
    float3 unit = normalize(direction);
    return float2(1 - INV_TWO_PI * atan2(unit.x, -unit.z), asin(unit.y) * INV_PI + 0.5);
}

float Linear01Depth(float depth, float4 zBuffer) { return 1 / (zBuffer.x * depth + zBuffer.y); }
float Linear01DepthFromNear(float depth, float4 zBuffer) { return (1 - depth) / (zBuffer.x * depth + zBuffer.y); }
float LinearEyeDepth(float depth, float4 zBuffer) { return 1 / (zBuffer.z * depth + zBuffer.w); }
float LinearEyeDepth(float3 positionWS, float4x4 view) { return abs(mul(view, float4(positionWS, 1)).z); }

// Screen coordinates start at the bottom whichever way up the projection is.
float4 ComputeClipSpacePosition(float2 screenUV, float depth)
{
    return float4((screenUV * 2 - 1) * float2(1, _ProjectionParams.x), depth, 1);
}

float4 ComputeClipSpacePosition(float3 position, float4x4 toClip) { return mul(toClip, float4(position, 1)); }

float3 ComputeNormalizedDeviceCoordinatesWithZ(float3 position, float4x4 toClip)
{
    float4 screenPos = ComputeScreenPos(mul(toClip, float4(position, 1)));
    return screenPos.xyz / screenPos.w;
}

float2 ComputeNormalizedDeviceCoordinates(float3 position, float4x4 toClip)
{
    return ComputeNormalizedDeviceCoordinatesWithZ(position, toClip).xy;
}

float3 ComputeWorldSpacePosition(float4 positionCS, float4x4 fromClip)
{
    float4 position = mul(fromClip, positionCS);
    return position.xyz / position.w;
}

float3 ComputeWorldSpacePosition(float2 screenUV, float depth, float4x4 fromClip)
{
    return ComputeWorldSpacePosition(ComputeClipSpacePosition(screenUV, depth), fromClip);
}

// The result's z points forward.
float3 ComputeViewSpacePosition(float2 screenUV, float depth, float4x4 inverseProjection)
{
    return ComputeWorldSpacePosition(screenUV, depth, inverseProjection) * float3(1, 1, -1);
}

float4 GetFullScreenTriangleVertexPosition(uint vertexID, float z = UNITY_NEAR_CLIP_VALUE)
{
    return float4(float2(vertexID & 1, (vertexID >> 1) & 1) * 4 - 1, z, 1);
}

float2 GetFullScreenTriangleTexCoord(uint vertexID)
{
    return ComputeScreenPos(GetFullScreenTriangleVertexPosition(vertexID)).xy;
}

float4 GetQuadVertexPosition(uint vertexID, float z = UNITY_NEAR_CLIP_VALUE)
{
    return float4(vertexID >> 1, vertexID == 0 || vertexID == 3, z, 1);
}

float2 GetQuadTexCoord(uint vertexID) { return GetQuadVertexPosition(vertexID).xy; }

// No object is ever fading between levels of detail.
void LODDitheringTransition(uint2 seed, float fade) {}
