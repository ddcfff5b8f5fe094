// Tessellation factors. WebGPU has no such stage, but a shader's other SubShaders may share code that calls these.
#include "builtin/UnityShaderVariables.cginc"

#define TESSELLATION_CGINC_INCLUDED

float UnityCalcDistanceTessFactor(float4 vertex, float near, float far, float most)
{
    float away = distance(mul(unity_ObjectToWorld, vertex).xyz, _WorldSpaceCameraPos);
    return most * clamp((far - away) / (far - near), 0.01, 1);
}

// From the corners' factors to those of the opposite edges and of the inside.
float4 UnityCalcTriEdgeTessFactors(float3 corners) { return float4((corners.yxx + corners.zzy) / 2, dot(corners, 1.0 / 3)); }

float UnityCalcEdgeTessFactor(float3 start, float3 end, float edgePixels)
{
    float away = distance((start + end) / 2, _WorldSpaceCameraPos);
    return max(distance(start, end) * _ScreenParams.y / (edgePixels * away), 1);
}

float UnityDistanceFromPlane(float3 position, float4 plane) { return dot(plane.xyz, position) + plane.w; }

// Only the four side planes are tested.
bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin)
{
    bool outside = false;
    for (int i = 0; i < 4; i++)
    {
        float4 plane = unity_CameraWorldClipPlanes[i];
        outside = outside || all(mul(float3x3(a, b, c), plane.xyz) + plane.w <= -margin);
    }
    return outside;
}

float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float near, float far, float most)
{
    return UnityCalcTriEdgeTessFactors(float3(
        UnityCalcDistanceTessFactor(a, near, far, most),
        UnityCalcDistanceTessFactor(b, near, far, most),
        UnityCalcDistanceTessFactor(c, near, far, most)));
}

float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float edgePixels)
{
    float3x4 world = mul(float3x4(a, b, c), transpose(unity_ObjectToWorld));
    float3 edges = float3(
        UnityCalcEdgeTessFactor(world[1].xyz, world[2].xyz, edgePixels),
        UnityCalcEdgeTessFactor(world[2].xyz, world[0].xyz, edgePixels),
        UnityCalcEdgeTessFactor(world[0].xyz, world[1].xyz, edgePixels));
    return float4(edges, dot(edges, 1.0 / 3));
}

float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float edgePixels, float margin)
{
    float3x4 world = mul(float3x4(a, b, c), transpose(unity_ObjectToWorld));
    if (UnityWorldViewFrustumCull(world[0].xyz, world[1].xyz, world[2].xyz, margin)) return 0;
    return UnityEdgeLengthBasedTess(a, b, c, edgePixels);
}
