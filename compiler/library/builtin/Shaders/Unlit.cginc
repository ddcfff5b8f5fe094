// The vertex program of our unlit, particle and UI shaders.
#include "builtin/UnityCG.cginc"

sampler2D _MainTex;
float4 _MainTex_ST;

struct UnlitVaryings
{
    float4 pos : SV_POSITION;
    fixed4 color : COLOR;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
};

UnlitVaryings UnlitVertex(float4 vertex : POSITION, fixed4 color : COLOR, float2 uv : TEXCOORD0)
{
    UnlitVaryings output;
    output.pos = UnityObjectToClipPos(vertex);
    output.color = color;
    output.uv = TRANSFORM_TEX(uv, _MainTex);
    UNITY_TRANSFER_FOG(output, output.pos);
    return output;
}

// `fog` is the colour that leaves the picture alone under the pass's blending, or the fog's own.
fixed4 Fogged(fixed4 color, UnlitVaryings input, fixed4 fog)
{
    UNITY_APPLY_FOG_COLOR(input.fogCoord, color, fog);
    return color;
}
