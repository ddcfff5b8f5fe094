// Small powers and blends.

float Pow4(float x) { return (x * x) * (x * x); }
float2 Pow4(float2 x) { return (x * x) * (x * x); }
float3 Pow4(float3 x) { return (x * x) * (x * x); }
float4 Pow4(float4 x) { return (x * x) * (x * x); }

float Pow5(float x) { return (x * x) * (x * x) * x; }
float2 Pow5(float2 x) { return (x * x) * (x * x) * x; }
float3 Pow5(float3 x) { return (x * x) * (x * x) * x; }
float4 Pow5(float4 x) { return (x * x) * (x * x) * x; }

half LerpOneTo(half value, half amount) { return 1 - amount + value * amount; }
half3 LerpWhiteTo(half3 color, half amount) { return 1 - amount + color * amount; }

// The threshold of a 4 by 4 ordered dither at a pixel, between 0 and 1.
float OrderedDither(float2 pixel)
{
    uint2 cell = (uint2)pixel;
    uint mixed = cell.x ^ cell.y;
    uint rank = (mixed & 1) * 8 + (cell.y & 1) * 4 + (mixed & 2) + (cell.y & 2) / 2;
    return (rank + 0.5) / 16;
}
