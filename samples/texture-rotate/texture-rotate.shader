// Turns the uv about the centre with a 2 by 2 matrix. Each channel of the texture turns at its own speed.
Shader "Samples/Texture Rotate"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Rings, one to a channel", 2D) = "white" {}
        _Speeds ("Degrees a second", Vector) = (8, -14, 25, 0)
        _OuterColor ("Outer", Color) = (1, 0.6, 0.15, 1)
        _MiddleColor ("Middle", Color) = (1, 0.25, 0.55, 1)
        _InnerColor ("Inner", Color) = (0.25, 0.7, 1, 1)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend One One
        ZWrite Off
        Cull Off
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float3 _Speeds;
            fixed3 _OuterColor, _MiddleColor, _InnerColor;

            fixed3 Turned(float2 uv, float speed)
            {
                float sine, cosine;
                sincos(radians(speed * _Time.y), sine, cosine);
                uv = mul(float2x2(cosine, -sine, sine, cosine), uv - 0.5) + 0.5;
                // The smaller mip levels make the glow.
                fixed3 glow = tex2Dlod(_MainTex, float4(uv, 0, 3)) + tex2Dlod(_MainTex, float4(uv, 0, 4.5));
                return 1.5 * tex2D(_MainTex, uv).rgb + 0.8 * glow;
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed3 color = _OuterColor * Turned(i.uv, _Speeds.x).r
                    + _MiddleColor * Turned(i.uv, _Speeds.y).g
                    + _InnerColor * Turned(i.uv, _Speeds.z).b;
                return fixed4(color * smoothstep(0.5, 0.475, distance(i.uv, 0.5)), 1);
            }
            ENDCG
        }
    }
}
