// Soft edges for shadow maps.

// Nine filtered comparisons, one texel apart.
half SampleShadowSoft(Texture2D map, SamplerComparisonState comparison, float3 coord)
{
    float2 size;
    map.GetDimensions(size.x, size.y);
    half lit = 0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            lit += map.SampleCmpLevelZero(comparison, coord.xy + float2(x, y) / size, coord.z);
    return lit / 9;
}
