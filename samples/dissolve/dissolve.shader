// Clips where noise falls below a threshold, and burns along the cut. `addshadow` gives the shadow the same holes.
Shader "Samples/Dissolve"
{
    Properties
    {
        _Color ("Color", Color) = (0.2, 0.3, 0.45, 1)
        _Noise ("Noise", 2D) = "gray" {}
        _Amount ("Amount", Range(0, 1)) = 0.45
        _EdgeWidth ("Edge width", Range(0.01, 0.2)) = 0.08
        [HDR] _EdgeColor ("Edge", Color) = (4, 1.2, 0.3, 1)
    }
    SubShader
    {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off

        CGPROGRAM
        #pragma surface surf Standard addshadow fullforwardshadows
        #pragma target 3.0

        sampler2D _Noise;
        fixed4 _Color;
        half3 _EdgeColor;
        float _Amount, _EdgeWidth;

        struct Input
        {
            float2 uv_Noise;
            float3 worldPos;
            float facing : VFACE;
        };

        void surf(Input IN, inout SurfaceOutputStandard o)
        {
            float left = tex2D(_Noise, IN.uv_Noise).r - 0.5 * IN.worldPos.x - _Amount;
            clip(left);

            float heat = saturate(1 - left / _EdgeWidth);
            bool outside = IN.facing > 0;
            o.Albedo = outside ? _Color.rgb * (1 - heat) : 0;
            o.Metallic = 0.3;
            o.Smoothness = 0.75;
            o.Occlusion = outside;
            o.Emission = _EdgeColor * (heat * heat + (outside ? 0 : 0.16));
        }
        ENDCG
    }
}
