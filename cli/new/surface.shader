Shader "Custom/NAME"
{
    Properties
    {
        _MainTex ("Albedo", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 0.55, 0.25, 1)
        _Smoothness ("Smoothness", Range(0, 1)) = 0.6
        _Metallic ("Metallic", Range(0, 1)) = 0
        [HDR] _RimColor ("Rim", Color) = (0.2, 0.5, 1, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows
        #pragma target 3.0

        sampler2D _MainTex;
        half3 _Color, _RimColor;
        half _Smoothness, _Metallic;

        struct Input
        {
            float2 uv_MainTex;
            float3 viewDir;
        };

        void surf(Input IN, inout SurfaceOutputStandard o)
        {
            half rim = 1 - saturate(dot(normalize(IN.viewDir), o.Normal));
            half pulse = 0.75 + 0.25 * sin(_Time.y * 2);

            o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb * _Color;
            o.Emission = _RimColor * pow(rim, 3) * pulse;
            o.Smoothness = _Smoothness;
            o.Metallic = _Metallic;
        }
        ENDCG
    }
    Fallback "Diffuse"
}
