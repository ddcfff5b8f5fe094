// Colour spaces, luminance, hue and tone mapping.
#include "core/ShaderLibrary/Common.hlsl"
#include "common/Color.hlsl"

#define UNITY_COLOR_INCLUDED

real3 SRGBToLinear(real3 c) { return c <= 0.04045 ? c / 12.92 : PositivePow((c + 0.055) / 1.055, 2.4); }
real SRGBToLinear(real c) { return SRGBToLinear(c.xxx).x; }
real2 SRGBToLinear(real2 c) { return SRGBToLinear(c.xyy).xy; }
real4 SRGBToLinear(real4 c) { return real4(SRGBToLinear(c.rgb), c.a); }

real3 LinearToSRGB(real3 c) { return c <= 0.0031308 ? c * 12.92 : PositivePow(c, 1 / 2.4) * 1.055 - 0.055; }
real LinearToSRGB(real c) { return LinearToSRGB(c.xxx).x; }
real2 LinearToSRGB(real2 c) { return LinearToSRGB(c.xyy).xy; }
real4 LinearToSRGB(real4 c) { return real4(LinearToSRGB(c.rgb), c.a); }

real FastSRGBToLinear(real c) { return GammaToLinearSpace(c).x; }
real3 FastSRGBToLinear(real3 c) { return GammaToLinearSpace(c); }
real4 FastSRGBToLinear(real4 c) { return real4(GammaToLinearSpace(c.rgb), c.a); }

real FastLinearToSRGB(real c) { return saturate(LinearToGammaSpace(c).x); }
real3 FastLinearToSRGB(real3 c) { return saturate(LinearToGammaSpace(c)); }
real4 FastLinearToSRGB(real4 c) { return real4(FastLinearToSRGB(c.rgb), c.a); }

real Gamma20ToLinear(real c) { return c * c; }
real3 Gamma20ToLinear(real3 c) { return c * c; }
real4 Gamma20ToLinear(real4 c) { return real4(c.rgb * c.rgb, c.a); }
real LinearToGamma20(real c) { return sqrt(c); }
real3 LinearToGamma20(real3 c) { return sqrt(c); }
real4 LinearToGamma20(real4 c) { return real4(sqrt(c.rgb), c.a); }

real Gamma22ToLinear(real c) { return PositivePow(c, 2.2); }
real3 Gamma22ToLinear(real3 c) { return PositivePow(c, 2.2); }
real4 Gamma22ToLinear(real4 c) { return real4(Gamma22ToLinear(c.rgb), c.a); }
real LinearToGamma22(real c) { return PositivePow(c, 1 / 2.2); }
real3 LinearToGamma22(real3 c) { return PositivePow(c, 1 / 2.2); }
real4 LinearToGamma22(real4 c) { return real4(LinearToGamma22(c.rgb), c.a); }

real Luminance(real3 color) { return dot(color, real3(0.2126729, 0.7151522, 0.072175)); }
real Luminance(real4 color) { return Luminance(color.rgb); }

real3 RgbToHsv(real3 color)
{
    real high = Max3(color.r, color.g, color.b);
    real chroma = high - Min3(color.r, color.g, color.b);
    real3 sixths = (color.gbr - color.brg) / (chroma + 1e-10) + real3(6, 2, 4);
    real hue = high == color.r ? sixths.r : high == color.g ? sixths.g : sixths.b;
    return real3(frac(hue / 6), chroma / (high + 1e-4), high);
}

real3 HsvToRgb(real3 hsv)
{
    real3 pure = saturate(abs(frac(hsv.x + real3(3, 2, 1) / 3) * 6 - 3) - 1);
    return hsv.z * lerp(1, pure, hsv.y);
}

real RotateHue(real hue, real low, real high) { return hue < low ? hue + high : hue > high ? hue - high : hue; }

real3 RGBToYCoCg(real3 color)
{
    return mul(real3x3(0.25, 0.5, 0.25, 0.5, 0, -0.5, -0.25, 0.5, -0.25), color) + real3(0, 128, 128) / 255;
}

real3 YCoCgToRGB(real3 color) { return mul(real3x3(1, 1, -1, 1, 0, 1, 1, -1, -1), color - real3(0, 128, 128) / 255); }

float3 SoftLight(float3 base, float3 blend)
{
    float3 darker = 2 * base * blend + base * base * (1 - 2 * blend);
    float3 lighter = sqrt(base) * (2 * blend - 1) + 2 * base * (1 - blend);
    return blend < 0.5 ? darker : lighter;
}

real3 FastTonemap(real3 color) { return color / (Max3(color.r, color.g, color.b) + 1); }
real4 FastTonemap(real4 color) { return real4(FastTonemap(color.rgb), color.a); }
real3 FastTonemapInvert(real3 color) { return color / (1 - Max3(color.r, color.g, color.b)); }
real4 FastTonemapInvert(real4 color) { return real4(FastTonemapInvert(color.rgb), color.a); }

// Hable's filmic curve.
real3 NeutralCurve(real3 x, real a, real b, real c, real d, real e, real f)
{
    return (x * (a * x + c * b) + d * e) / (x * (a * x + b) + d * f) - e / f;
}

real3 NeutralTonemap(real3 color)
{
    real3 scale = 1 / NeutralCurve(5.3, 0.2, 0.29, 0.24, 0.272, 0.02, 0.3);
    return NeutralCurve(color * scale, 0.2, 0.29, 0.24, 0.272, 0.02, 0.3) * scale;
}

// The table is a strip of square slices; `scale` is (1 / width, 1 / height, height - 1).
real3 ApplyLut2D(Texture2D table, SamplerState state, float3 color, float3 scale)
{
    float slice = color.b * scale.z;
    float2 uv = (color.rg * scale.z + 0.5) * scale.xy + float2(floor(slice) * scale.y, 0);
    return lerp(table.SampleLevel(state, uv, 0).rgb, table.SampleLevel(state, uv + float2(scale.y, 0), 0).rgb, frac(slice));
}

half4 EncodeRGBM(half3 color)
{
    half multiplier = ceil(max(Max3(color.r, color.g, color.b) / 8, 1e-5) * 255) / 255;
    return half4(color / (8 * multiplier), multiplier);
}

half3 DecodeRGBM(half4 texel) { return texel.rgb * (texel.a * 8); }

// The curve of the Alexa camera at EI 1000, without its straight part near black.
float3 LinearToLogC(float3 color) { return 0.244161 * log10(5.555556 * color + 0.047996) + 0.386036; }
float3 LogCToLinear(float3 color) { return (pow(10, (color - 0.386036) / 0.244161) - 0.047996) / 5.555556; }

// `scale` is (1 / size, size - 1).
float3 ApplyLut3D(Texture3D table, SamplerState state, float3 color, float2 scale)
{
    return table.SampleLevel(state, (color * scale.y + 0.5) * scale.x, 0).rgb;
}
