// An image effect that prints the picture like a comic: dots of three inks, and a dark line along every edge.
Shader "Samples/Halftone"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _Dots ("Rows of dots", Range(20, 200)) = 75
        _Paper ("Paper", Color) = (1, 0.97, 0.88, 1)
        _Lines ("Line strength", Range(0, 10)) = 4
    }
    SubShader
    {
        Cull Off
        ZWrite Off
        ZTest Always
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize;
            fixed3 _Paper;
            float _Dots, _Lines;

            // How much of a pixel an ink covers. Each ink's grid has its own angle, so that the grids do not beat.
            float Ink(float2 uv, float amount, float angle)
            {
                float2 page = uv * float2(_MainTex_TexelSize.z / _MainTex_TexelSize.w, 1) * _Dots;
                float2 along = float2(cos(radians(angle)), sin(radians(angle)));
                float2 cell = frac(float2(dot(page, along), dot(page, float2(-along.y, along.x)))) - 0.5;
                float pixel = _Dots / _MainTex_TexelSize.w;
                return saturate((0.66 * sqrt(amount) - length(cell)) / pixel + 0.3);
            }

            float Contrast(float2 uv, float2 reach)
            {
                return distance(tex2D(_MainTex, uv - reach).rgb, tex2D(_MainTex, uv + reach).rgb);
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed3 wanted = 1 - saturate(tex2D(_MainTex, i.uv).rgb);
                fixed3 inks = fixed3(Ink(i.uv, wanted.r, 15), Ink(i.uv, wanted.g, 75), Ink(i.uv, wanted.b, 0));
                fixed3 printed = _Paper * (1 - lerp(wanted, inks, 0.55));

                float2 reach = 1.2 * _MainTex_TexelSize.xy;
                float edge = max(Contrast(i.uv, reach), Contrast(i.uv, reach * float2(1, -1)));
                return fixed4(printed * (1 - 0.9 * smoothstep(0.9, 1.7, edge * _Lines)), 1);
            }
            ENDCG
        }
    }
}
