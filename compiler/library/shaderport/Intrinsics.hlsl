// The intrinsics that WGSL lacks. The compiler makes each for the type `T` of a call's arguments; `Floats`, `Uints`
// and `Bools` have the shape of `T`.

T rcp(T x) { return 1 / x; }
T log10(T x) { return log2(x) * 0.301029996; }
T ldexp(T x, T exponent) { return x * exp2(exponent); }
T mad(T a, T b, T c) { return a * b + c; }
T fma(T a, T b, T c) { return a * b + c; }

// FXC's own formula. Noise functions hash with it, so its rounding shows.
T fmod(T x, T y)
{
    T ratio = x / y;
    T part = frac(abs(ratio));
    return (ratio >= 0 ? part : -part) * y;
}

void sincos(T angle, out T sine, out T cosine)
{
    sine = sin(angle);
    cosine = cos(angle);
}

T modf(T x, out T whole)
{
    whole = trunc(x);
    return x - whole;
}

T frexp(T x, out T exponent)
{
    Uints bits = asuint(x) & 0x7fffffff;
    exponent = x != 0 ? Floats(bits >> 23) - 126 : 0;
    return x != 0 ? asfloat(bits & 0x7fffff | 0x3f000000) : 0;
}

// These look at the bits, since WGSL may assume that no float is infinite or NaN.
Bools isnan(T x) { return (asuint(x) & 0x7fffffff) > 0x7f800000; }
Bools isinf(T x) { return (asuint(x) & 0x7fffffff) == 0x7f800000; }
Bools isfinite(T x) { return (asuint(x) & 0x7fffffff) < 0x7f800000; }

Floats f16tof32(T bits)
{
    Uints size = bits & 0x7fff;
    Floats value = size < 0x400 ? size / 16777216.0 : asfloat((size << 13) + (size < 0x7c00 ? 0x38000000u : 0x70000000u));
    return (bits & 0x8000) != 0 ? -value : value;
}

// Rounds toward zero, as Direct3D does.
Uints f32tof16(T x)
{
    Uints size = asuint(x) & 0x7fffffff;
    Uints finite = size < 0x38800000 ? Uints(abs(x) * 16777216) : min((size - 0x38000000) >> 13, 0x7bff);
    return (asuint(x) >> 16 & 0x8000) | (size < 0x7f800000 ? finite : size > 0x7f800000 ? 0x7e00u : 0x7c00u);
}

T faceforward(T normal, T incident, T geometric) { return dot(incident, geometric) < 0 ? normal : -normal; }
float4 dst(float4 a, float4 b) { return float4(1, a.y * b.y, a.z, b.w); }
int4 D3DCOLORtoUBYTE4(float4 color) { return color.zyxw * 255.001953; }

float4 lit(float nl, float nh, float shininess)
{
    return float4(1, max(nl, 0), nl < 0 || nh < 0 ? 0 : pow(nh, shininess), 1);
}

// WGSL has these three for vectors, so they are made for scalars alone.
T normalize(T x) { return x / abs(x); }
T reflect(T incident, T normal) { return incident - 2 * incident * normal * normal; }

T refract(T incident, T normal, float ratio)
{
    float cosine = incident * normal;
    float k = 1 - ratio * ratio * (1 - cosine * cosine);
    return k < 0 ? 0 : ratio * incident - (ratio * cosine + sqrt(k)) * normal;
}

// Methods of `Texture2D`, for a sampler with no anisotropy.
float CalculateLevelOfDetailUnclamped(Texture2D map, float2 uv)
{
    float2 size;
    map.GetDimensions(size.x, size.y);
    return log2(max(length(ddx(uv) * size), length(ddy(uv) * size)));
}

float CalculateLevelOfDetail(Texture2D map, float2 uv)
{
    float3 size;
    map.GetDimensions(0, size.x, size.y, size.z);
    return clamp(log2(max(length(ddx(uv) * size.xy), length(ddy(uv) * size.xy))), 0, size.z - 1);
}
