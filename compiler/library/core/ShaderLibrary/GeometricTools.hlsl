// Rotations, and where rays meet planes and boxes.
#include "core/ShaderLibrary/Common.hlsl"

float3 Rotate(float3 pivot, float3 position, float3 axis, float angle)
{
    float3 unit = normalize(axis);
    float3 offset = position - pivot;
    float3 along = unit * dot(unit, offset);
    return pivot + along + (offset - along) * cos(angle) + cross(unit, offset) * sin(angle);
}

float DistanceFromPlane(float3 position, float4 plane) { return dot(plane.xyz, position) + plane.w; }
float3 ProjectPointOnPlane(float3 position, float3 origin, float3 normal) { return position - normal * dot(position - origin, normal); }

float3 IntersectRayPlane(float3 start, float3 direction, float3 origin, float3 normal)
{
    return start + direction * (dot(normal, origin - start) / dot(normal, direction));
}

bool IntersectRayAABB(
    float3 start, float3 direction, float3 boxMin, float3 boxMax, float first, float last, out float enter, out float leave)
{
    float3 low = (boxMin - start) / direction;
    float3 high = (boxMax - start) / direction;
    float3 near = min(low, high);
    float3 far = max(low, high);
    enter = max(Max3(near.x, near.y, near.z), first);
    leave = min(Min3(far.x, far.y, far.z), last);
    return enter < leave;
}
