// The sRGB curve, and colours stored with a multiplier.

bool IsGammaSpace()
{
    #ifdef UNITY_COLORSPACE_GAMMA
    return true;
    #else
    return false;
    #endif
}

// A cubic fit of the curve.
half3 GammaToLinearSpace(half3 color) { return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878); }

// The curve without its straight part near black.
half3 LinearToGammaSpace(half3 color) { return max(1.055 * pow(max(color, 0), 0.416666667) - 0.055, 0); }

half3 DecodeHDR(half4 texel, half4 instructions)
{
    half multiplier = 1 + instructions.w * (texel.a - 1);
    #ifdef UNITY_COLORSPACE_GAMMA
    return texel.rgb * (instructions.x * multiplier);
    #else
    return texel.rgb * (instructions.x * pow(multiplier, instructions.y));
    #endif
}
