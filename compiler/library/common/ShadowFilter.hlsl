// Soft edges for shadow maps.

// Nine filtered comparisons, one texel apart. `coordinates` may name `offset`.
#define SHADERPORT_SOFT_SHADOW(map, comparison, size, coordinates, depth) \
    half lit = 0; \
    for (int y = -1; y <= 1; y++) \
        for (int x = -1; x <= 1; x++) \
        { \
            float2 offset = float2(x, y) / size.xy; \
            lit += map.SampleCmpLevelZero(comparison, coordinates, depth); \
        } \
    return lit / 9;

half SampleShadowSoft(Texture2D map, SamplerComparisonState comparison, float3 coord)
{
    float2 size;
    map.GetDimensions(size.x, size.y);
    SHADERPORT_SOFT_SHADOW(map, comparison, size, coord.xy + offset, coord.z)
}

half SampleShadowSoft(Texture2DArray map, SamplerComparisonState comparison, float3 coord, float depth)
{
    float3 size;
    map.GetDimensions(size.x, size.y, size.z);
    SHADERPORT_SOFT_SHADOW(map, comparison, size, coord + float3(offset, 0), depth)
}
