// The programs of Sprites/Default.
#include "builtin/UnityCG.cginc"

#define UNITY_SPRITES_INCLUDED

sampler2D _MainTex;
sampler2D _AlphaTex;
fixed4 _Color;
float _EnableExternalAlpha;

// Unity's sprite renderer sets these over the material's values. Here it is white and unflipped.
static const fixed4 _RendererColor = 1;
static const fixed2 _Flip = 1;

struct appdata_t
{
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

struct v2f
{
    float4 vertex : SV_POSITION;
    fixed4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

float4 UnityFlipSprite(float3 position, fixed2 flip) { return float4(position * float3(flip, 1), 1); }

v2f SpriteVert(appdata_t input)
{
    v2f output = { UnityObjectToClipPos(input.vertex), input.color * _Color, input.texcoord };
    #ifdef PIXELSNAP_ON
    output.vertex = UnityPixelSnap(output.vertex);
    #endif
    return output;
}

fixed4 SampleSpriteTexture(float2 uv)
{
    fixed4 texel = tex2D(_MainTex, uv);
    #ifdef ETC1_EXTERNAL_ALPHA
    texel.a = lerp(texel.a, tex2D(_AlphaTex, uv).r, _EnableExternalAlpha);
    #endif
    return texel;
}

fixed4 SpriteFrag(v2f input) : SV_Target
{
    fixed4 color = SampleSpriteTexture(input.texcoord) * input.color;
    return fixed4(color.rgb * color.a, color.a);
}
