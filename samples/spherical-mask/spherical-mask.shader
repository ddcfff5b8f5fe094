// The world is grey except inside a sphere, which globals place for every material at once.
Shader "Samples/Spherical Mask"
{
    Properties
    {
        _MainTex ("Albedo", 2D) = "white" {}
        _Glossiness ("Smoothness", Range(0, 1)) = 0.55
        [HDR] _EdgeColor ("Edge", Color) = (1.4, 0.8, 0.3, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard
        #pragma target 3.0

        sampler2D _MainTex;
        half _Glossiness;
        half3 _EdgeColor;

        float3 _MaskPosition;
        float _MaskRadius;
        float _MaskSoftness;

        struct Input
        {
            float2 uv_MainTex;
            float3 worldPos;
        };

        void surf(Input IN, inout SurfaceOutputStandard o)
        {
            fixed3 color = tex2D(_MainTex, IN.uv_MainTex).rgb;
            float outside = (distance(IN.worldPos, _MaskPosition) - _MaskRadius) / max(_MaskSoftness, 0.001);
            fixed grey = Luminance(color) * (0.12 + 0.35 / (1 + 0.15 * abs(outside)));

            o.Albedo = lerp(grey, color, saturate(0.5 - outside));
            o.Emission = _EdgeColor * (0.3 + Luminance(color)) / (1 + 10 * outside * outside);
            o.Smoothness = _Glossiness;
        }
        ENDCG
    }
    Fallback "Diffuse"
}
