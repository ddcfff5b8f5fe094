// The ShadowCaster pass of Standard. A transparent surface casts a dithered shadow.
#include "builtin/UnityStandardUtils.cginc"

#define UNITY_STANDARD_SHADOW_INCLUDED

#if defined(_ALPHATEST_ON) || defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
#define UNITY_STANDARD_USE_SHADOW_UVS 1
#define UNITY_STANDARD_USE_SHADOW_OUTPUT_STRUCT 1
#endif

half4 _Color;
half _Cutoff;
sampler2D _MainTex;
float4 _MainTex_ST;

struct VertexInput
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
};

#ifdef UNITY_STANDARD_USE_SHADOW_UVS
struct VertexOutputShadowCaster { float2 tex : TEXCOORD1; };

void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION, out VertexOutputShadowCaster output)
{
    TRANSFER_SHADOW_CASTER_NOPOS(output, clipPos)
    output.tex = TRANSFORM_TEX(v.uv0, _MainTex);
}

half4 fragShadowCaster(float4 pixel : SV_POSITION, VertexOutputShadowCaster input) : SV_Target
{
    #ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    half alpha = _Color.a;
    #else
    half alpha = _Color.a * tex2D(_MainTex, input.tex).a;
    #endif
    #ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
    #else
    clip(alpha - OrderedDither(pixel.xy));
    #endif
    return 0;
}
#else
void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION) { TRANSFER_SHADOW_CASTER_NOPOS(0, clipPos) }
half4 fragShadowCaster(float4 pixel : SV_POSITION) : SV_Target { return 0; }
#endif
