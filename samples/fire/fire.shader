// Two layers of rising noise bend and eat away a flame's outline; what is left picks a colour.
Shader "Samples/Fire"
{
    Properties
    {
        [NoScaleOffset] _Shape ("Outline", 2D) = "white" {}
        [NoScaleOffset] _Noise ("Noise", 2D) = "gray" {}
        _Color ("Color", Color) = (1, 0.27, 0.07, 1)
        _Brightness ("Brightness", Range(1, 10)) = 6
        _Speed ("Speed", Range(0, 2)) = 0.45
        _Distortion ("Distortion", Range(0, 1)) = 0.45
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend One OneMinusSrcColor
        ZWrite Off
        Cull Off
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _Shape, _Noise;
            fixed4 _Color;
            float _Brightness, _Speed, _Distortion;

            fixed4 frag(v2f_img i) : SV_Target
            {
                float rise = _Time.y * _Speed;
                float swirl = tex2D(_Noise, i.uv * float2(0.6, 0.5) - float2(0, rise * 0.7)).r - 0.5;
                float2 bent = i.uv + float2(swirl * _Distortion * (i.uv.y + 0.1), 0);
                float tongues = tex2D(_Noise, bent * float2(1.1, 0.45) - float2(0.3, rise)).r;

                // The higher up, the more the noise takes away.
                float shape = tex2D(_Shape, saturate(bent)).r;
                float heat = saturate(shape * (0.5 + tongues) - (1 - tongues) * (0.2 + 0.3 * i.uv.y));
                float glow = smoothstep(0.5, 0, length((i.uv - float2(0.5, 0.4)) * float2(1, 1.2)));
                return fixed4(1 - exp(-_Color.rgb * (_Brightness * heat * (1 + 2 * heat) + 0.9 * glow * glow)), 1);
            }
            ENDCG
        }
    }
}
