Shader "Custom/NAME"
{
    Properties
    {
        [HideInInspector] _MainTex ("Screen", 2D) = "white" {}
        _Saturation ("Saturation", Range(0, 2)) = 0.5
        _Vignette ("Vignette", Range(0, 4)) = 1.5
    }
    SubShader
    {
        Pass
        {
            ZTest Always
            ZWrite Off
            Cull Off

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            half _Saturation, _Vignette;

            half4 frag(v2f_img input) : SV_Target
            {
                half3 color = tex2D(_MainTex, input.uv).rgb;
                float2 fromCenter = input.uv - 0.5;

                color = lerp(Luminance(color), color, _Saturation);
                return half4(color * saturate(1 - _Vignette * dot(fromCenter, fromCenter)), 1);
            }
            ENDCG
        }
    }
}
