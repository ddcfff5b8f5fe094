// Vertex structs, transforms, depth, fog, shadow casting and the other everyday helpers.
#include "builtin/UnityShaderUtilities.cginc"
#include "builtin/UnityInstancing.cginc"
#include "builtin/UnityCG/Transforms.cginc"
#include "builtin/UnityCG/VertexLights.cginc"
#include "builtin/UnityCG/Encoding.cginc"
#include "builtin/UnityCG/Fog.cginc"
#include "builtin/UnityCG/ShadowCaster.cginc"

#define UNITY_CG_INCLUDED

#define UNITY_PI 3.14159265359
#define UNITY_TWO_PI 6.28318530718
#define UNITY_FOUR_PI 12.56637061436
#define UNITY_INV_PI 0.31830988618
#define UNITY_INV_TWO_PI 0.15915494309
#define UNITY_INV_FOUR_PI 0.07957747155
#define UNITY_HALF_PI 1.57079632679
#define UNITY_INV_HALF_PI 0.63661977237
#define UNITY_HALF_MIN 6.103515625e-5

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE) || defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
#define USING_LIGHT_MULTI_COMPILE
#endif

#if defined(LIGHTPROBE_SH) && !defined(UNITY_PASS_FORWARDADD) && !defined(UNITY_PASS_SHADOWCASTER)
#define UNITY_SHOULD_SAMPLE_SH 1
#else
#define UNITY_SHOULD_SAMPLE_SH 0
#endif

#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0

// No object is ever fading between levels of detail.
void UnityApplyDitherCrossFade(float2 pixel) {}
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#define UNITY_DITHER_CROSSFADE_COORDS
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
#define UNITY_TRANSFER_DITHER_CROSSFADE(output, vertex)
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(output, clipPos)

struct appdata_base
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_tan
{
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_full
{
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    fixed4 color : COLOR;
};

struct appdata_img
{
    float4 vertex : POSITION;
    half2 texcoord : TEXCOORD0;
};

struct v2f_img
{
    float4 pos : SV_POSITION;
    half2 uv : TEXCOORD0;
};

v2f_img vert_img(appdata_img v)
{
    v2f_img output = { UnityObjectToClipPos(v.vertex), v.texcoord };
    return output;
}
