// Spherical harmonics from given coefficients, and HDR cubemaps.
#include "core/ShaderLibrary/Color.hlsl"

#define UNITY_ENTITY_LIGHTING_INCLUDED

real3 DecodeHDREnvironment(real4 texel, real4 instructions) { return DecodeHDR(texel, instructions); }

real3 SHEvalLinearL0L1(real3 normal, real4 red, real4 green, real4 blue)
{
    return mul(real3x4(red, green, blue), real4(normal, 1));
}

real3 SHEvalLinearL2(real3 normal, real4 red, real4 green, real4 blue, real4 last)
{
    return mul(real3x4(red, green, blue), normal.xyzz * normal.yzzx) + last.rgb * (Sq(normal.x) - Sq(normal.y));
}

real3 SampleSH9(real4 sh[7], real3 normal)
{
    real3 sum = SHEvalLinearL0L1(normal, sh[0], sh[1], sh[2]) + SHEvalLinearL2(normal, sh[3], sh[4], sh[5], sh[6]);
    return IsGammaSpace() ? LinearToSRGB(sum) : sum;
}

#define LIGHTMAP_HDR_MULTIPLIER 1.0
#define LIGHTMAP_HDR_EXPONENT 1.0

real3 DecodeLightmap(real4 texel, real4 instructions) { return texel.rgb; }
