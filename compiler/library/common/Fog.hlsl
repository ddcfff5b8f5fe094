// How much of a surface's own colour is left at a distance.
#include "common/Engine.hlsl"

// Reversed clip z as a distance: 0 at the near plane, the far plane's distance at the far plane.
#define UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ) max((1.0 - (clipZ) / _ProjectionParams.y) * _ProjectionParams.z, 0)

float FogVisibility(float depth)
{
    #if defined(FOG_LINEAR)
    return depth * unity_FogParams.z + unity_FogParams.w;
    #elif defined(FOG_EXP)
    return exp2(-depth * unity_FogParams.y);
    #elif defined(FOG_EXP2)
    float thickness = depth * unity_FogParams.x;
    return exp2(-thickness * thickness);
    #else
    return 1;
    #endif
}
