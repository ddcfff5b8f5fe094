// A fixed-function pass. generate.rs puts the FF_ macros before it; the ff_ prefix keeps clear of properties' names.
#include "UnityCG.cginc"

struct FixedVertex
{
    float4 position : POSITION;
    float3 normal : NORMAL;
    float4 color : COLOR;
    float3 uv0 : TEXCOORD0;
    float3 uv1 : TEXCOORD1;
};

struct FixedVaryings
{
    float4 position : SV_POSITION;
    float4 primary : COLOR0;
#ifdef FF_SEPARATE_SPECULAR
    float3 highlight : COLOR1;
#endif
#ifdef FF_FIRST_UV
    float3 uv0 : TEXCOORD0;
#endif
#ifdef FF_SECOND_UV
    float3 uv1 : TEXCOORD1;
#endif
    UNITY_FOG_COORDS(2)
};

FixedVaryings fixed_vertex(FixedVertex ff_in)
{
    FixedVaryings ff_out;
    ff_out.position = UnityObjectToClipPos(ff_in.position);
#ifdef FF_COLOR
    ff_out.primary = saturate(FF_COLOR);
#else
    float3 ff_position = UnityObjectToViewPos(ff_in.position.xyz);
    float3 ff_normal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, ff_in.normal));
    float3 ff_diffuse = 0;
    float3 ff_highlight = 0;
    for (int ff_i = 0; ff_i < 8; ff_i++)
    {
        float4 ff_shape = unity_LightAtten[ff_i];
        float4 ff_place = unity_LightPosition[ff_i];
        float3 ff_direction = ff_place.xyz - ff_position * ff_place.w;
        float ff_squared = max(dot(ff_direction, ff_direction), 0.000001);
        ff_direction *= rsqrt(ff_squared);
        float ff_cone = saturate((max(0, dot(ff_direction, unity_SpotDirection[ff_i].xyz)) - ff_shape.x) * ff_shape.y);
        float ff_falloff = ff_place.w == 0 ? 1 : step(ff_squared, ff_shape.w) * ff_cone / (1 + ff_squared * ff_shape.z);
        float3 ff_light = 0.5 * ff_falloff * unity_LightColor[ff_i].rgb;
        float ff_facing = dot(ff_normal, ff_direction);
        ff_diffuse += ff_light * max(0, ff_facing);
#ifdef FF_SPECULAR
        float ff_gleam = dot(ff_normal, normalize(ff_direction - normalize(ff_position)));
        ff_gleam = ff_facing > 0 ? pow(max(ff_gleam, 0.000001), 128 * FF_SHININESS) : 0;
        ff_highlight += ff_light * FF_SPECULAR.rgb * ff_gleam;
#endif
    }
    float3 ff_color = FF_EMISSION.rgb + FF_AMBIENT.rgb * glstate_lightmodel_ambient.rgb + FF_DIFFUSE.rgb * ff_diffuse;
#ifdef FF_SEPARATE_SPECULAR
    ff_out.highlight = saturate(ff_highlight);
#else
    ff_color += ff_highlight;
#endif
    ff_out.primary = saturate(float4(ff_color, FF_DIFFUSE.a));
#endif
#ifdef FF_FIRST_UV
    ff_out.uv0 = ff_in.uv0;
#endif
#ifdef FF_SECOND_UV
    ff_out.uv1 = ff_in.uv1;
#endif
    UNITY_TRANSFER_FOG(ff_out, ff_out.position);
    return ff_out;
}

float4 fixed_fragment(FixedVaryings ff_in) : SV_Target
{
    float4 ff_primary = ff_in.primary;
    float4 ff_previous = ff_primary;
    FF_STAGES
#ifdef FF_SEPARATE_SPECULAR
    ff_previous.rgb += ff_in.highlight;
#endif
#ifdef FF_KEEPS
    if (!FF_KEEPS)
        discard;
#endif
    UNITY_APPLY_FOG(ff_in.fogCoord, ff_previous);
    return ff_previous;
}
