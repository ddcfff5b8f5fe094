// Normal maps and height maps.

half3 NormalFromXY(half2 xy) { return half3(xy, sqrt(1 - saturate(dot(xy, xy)))); }

// x is in red or in alpha, and the other of the two is 1.
half3 UnpackNormal(half4 texel)
{
    #ifdef UNITY_NO_DXT5nm
    return texel.xyz * 2 - 1;
    #else
    return NormalFromXY(half2(texel.r * texel.a, texel.g) * 2 - 1);
    #endif
}

half3 BlendNormals(half3 base, half3 detail) { return normalize(half3(base.xy + detail.xy, base.z * detail.z)); }

half2 ParallaxOffset1Step(half height, half amplitude, half3 viewDir)
{
    half3 view = normalize(viewDir);
    return (height - 0.5) * amplitude * view.xy / (view.z + 0.42);
}
