// Ambient light from spherical harmonics, and the reflection cubemap.
#include "common/Engine.hlsl"
#include "common/Color.hlsl"

#define UNITY_SPECCUBE_LOD_STEPS (6)

half3 SHEvalLinearL0L1(half4 normal)
{
    return half3(dot(unity_SHAr, normal), dot(unity_SHAg, normal), dot(unity_SHAb, normal));
}

half3 SHEvalLinearL2(half4 normal)
{
    half4 products = normal.xyzz * normal.yzzx;
    return half3(dot(unity_SHBr, products), dot(unity_SHBg, products), dot(unity_SHBb, products))
        + unity_SHC.rgb * (normal.x * normal.x - normal.y * normal.y);
}

// The harmonics hold linear light, even in a gamma project.
half3 ShadeSH9(half4 normal)
{
    #ifdef UNITY_COLORSPACE_GAMMA
    return LinearToGammaSpace(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal));
    #else
    return SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal);
    #endif
}

half ReflectionMip(half perceptualRoughness)
{
    return perceptualRoughness * (1.7 - 0.7 * perceptualRoughness) * UNITY_SPECCUBE_LOD_STEPS;
}

half3 SampleReflection(half3 direction, half perceptualRoughness)
{
    half4 texel = unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, direction, ReflectionMip(perceptualRoughness));
    return DecodeHDR(texel, unity_SpecCube0_HDR);
}

// Aims a reflection at the point where it leaves the probe's box. A probe without a box has w = 0.
float3 BoxProjectedCubemapDirection(float3 direction, float3 worldPos, float4 probe, float4 boxMin, float4 boxMax)
{
    if (probe.w <= 0) return direction;
    float3 ray = normalize(direction);
    float3 reach = ((ray > 0 ? boxMax.xyz : boxMin.xyz) - worldPos) / ray;
    return worldPos - probe.xyz + ray * min(reach.x, min(reach.y, reach.z));
}
