// What a ShadowCaster pass needs. Every kind of light keeps its shadows in a depth texture, so it writes no colour.
#include "builtin/UnityShaderUtilities.cginc"
#include "builtin/UnityCG/Transforms.cginc"

// Moves the vertex inward, most where the light grazes it.
float4 UnityClipSpaceShadowCasterPos(float4 vertex, float3 normal)
{
    float4 worldPos = mul(unity_ObjectToWorld, vertex);
    if (unity_LightShadowBias.z == 0) return mul(unity_MatrixVP, worldPos);
    float3 worldNormal = UnityObjectToWorldNormal(normal);
    float sine = length(cross(worldNormal, normalize(UnityWorldSpaceLightDir(worldPos.xyz))));
    return mul(unity_MatrixVP, worldPos - float4(worldNormal * (unity_LightShadowBias.z * sine), 0));
}

float4 UnityClipSpaceShadowCasterPos(float3 vertex, float3 normal)
{
    return UnityClipSpaceShadowCasterPos(float4(vertex, 1), normal);
}

float4 UnityApplyLinearShadowBias(float4 clipPos)
{
    #ifdef SHADOWS_CUBE
    float z = clipPos.z;
    #else
    float z = clipPos.z + clamp(unity_LightShadowBias.x / clipPos.w, -1, 0);
    #endif
    return float4(clipPos.xy, lerp(z, min(z, clipPos.w), unity_LightShadowBias.y), clipPos.w);
}

float4 UnityEncodeCubeShadowDepth(float depth) { return depth; }
float UnityDecodeCubeShadowDepth(float4 texel) { return texel.r; }

#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER_NOPOS_IS_EMPTY
#define V2F_SHADOW_CASTER float4 pos : SV_POSITION
#define TRANSFER_SHADOW_CASTER_NOPOS(output, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, v.normal));
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityObjectToClipPos(v.vertex.xyz));
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(output) TRANSFER_SHADOW_CASTER_NOPOS(output, output.pos)
#define TRANSFER_SHADOW_CASTER(output) TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, output.pos)
#define SHADOW_CASTER_FRAGMENT(input) return 0;

// Unity 4's collector pass still compiles, but nothing draws it.
#ifdef SHADOW_COLLECTOR_PASS
#define V2F_SHADOW_COLLECTOR float4 pos : SV_POSITION
#define TRANSFER_SHADOW_COLLECTOR(output) output.pos = UnityObjectToClipPos(v.vertex);
#define SHADOW_COLLECTOR_FRAGMENT(input) return 1;
#endif
