// Clipping and colours of canvas graphics.
#include "builtin/UnityCG.cginc"

#define UNITY_UI_INCLUDED

// `rect` is (left, bottom, right, top).
float UnityGet2DClipping(float2 position, float4 rect) { return all(position >= rect.xy) && all(position <= rect.zw); }

fixed4 UnityGetUIDiffuseColor(float2 uv, sampler2D colors, sampler2D alphas, fixed4 added)
{
    return fixed4(tex2D(colors, uv).rgb + added.rgb, tex2D(alphas, uv).r + added.a);
}

half3 UIGammaToLinear(half3 color) { return GammaToLinearSpace(color); }
