// Normals and numbers packed into texture channels.
#include "core/ShaderLibrary/Common.hlsl"
#include "common/Normals.hlsl"

#define UNITY_PACKING_INCLUDED

// A scale leans the normal and leaves z as it was.
real3 UnpackNormalScale(real4 texel, real scale) { return UnpackNormal(texel) * real3(scale, scale, 1); }
real3 UnpackNormalmapRGorAG(real4 texel, real scale = 1) { return UnpackNormalScale(texel, scale); }
real3 UnpackNormalMapRGorAG(real4 texel, real scale = 1) { return UnpackNormalScale(texel, scale); }
real3 UnpackNormalAG(real4 texel, real scale = 1) { return UnpackNormalScale(real4(1, texel.gba), scale); }
real3 UnpackNormalRGB(real4 texel, real scale = 1) { return (texel.rgb * 2 - 1) * real3(scale, scale, 1); }
real3 UnpackNormalRGBNoScale(real4 texel) { return texel.rgb * 2 - 1; }

real3 PackNormalMaxComponent(real3 normal) { return normal / Max3(abs(normal.x), abs(normal.y), abs(normal.z)) * 0.5 + 0.5; }
real3 UnpackNormalMaxComponent(real3 packed) { return normalize(packed * 2 - 1); }

// Octahedral coordinates in [-1, 1] (Cigolle et al., "A Survey of Efficient Representations for Independent Unit
// Vectors", 2014).
float2 PackNormalOctQuadEncode(float3 normal)
{
    float3 point3 = normal / max(dot(abs(normal), 1), 1e-6);
    float fold = saturate(-point3.z);
    return point3.xy + (point3.xy >= 0 ? fold : -fold);
}

float3 UnpackNormalOctQuadEncode(float2 packed)
{
    float z = 1 - abs(packed.x) - abs(packed.y);
    float fold = max(-z, 0);
    return normalize(float3(packed + (packed >= 0 ? -fold : fold), z));
}

// The same, with the octahedron unfolded onto a rectangle.
real2 PackNormalOctRectEncode(real3 normal)
{
    real3 point3 = normal / dot(abs(normal), 1);
    return real2(CopySign(saturate(0.5 - 0.5 * point3.x + 0.5 * point3.y), point3.z), point3.x + point3.y);
}

real3 UnpackNormalOctRectEncode(real2 packed)
{
    real x = 0.5 + 0.5 * packed.y - abs(packed.x);
    real y = packed.y - x;
    return normalize(real3(x, y, CopySign(max(1 - abs(x) - abs(y), REAL_EPS), packed.x)));
}

// Two 12-bit numbers in three bytes.
float3 PackFloat2To888(float2 value)
{
    uint2 bits = (uint2)(value * 4095.5);
    return float3(bits & 255, (bits.x >> 8) | ((bits.y >> 8) << 4)) / 255;
}

float2 Unpack888ToFloat2(float3 packed)
{
    uint3 bytes = (uint3)(packed * 255.5);
    return (bytes.xy | (uint2(bytes.z & 15, bytes.z >> 4) << 8)) / 4095.0;
}

real PackInt(uint value, uint bitCount) { return saturate(value / real((1u << bitCount) - 1u)); }
uint UnpackInt(real packed, uint bitCount) { return (uint)(packed * ((1u << bitCount) - 1u) + 0.5); }
real PackByte(uint value) { return PackInt(value, 8); }
uint UnpackByte(real packed) { return UnpackInt(packed, 8); }
real PackShort(uint value) { return PackInt(value, 16); }
uint UnpackShort(real packed) { return UnpackInt(packed, 16); }
uint PackFloatToUInt(real value, uint offset, uint bitCount) { return UnpackInt(value, bitCount) << offset; }

real UnpackUIntToFloat(uint bits, uint offset, uint bitCount)
{
    return PackInt(BitFieldExtract(bits, offset, bitCount), bitCount);
}

real UnpackHeightmap(real4 texel) { return texel.r; }
