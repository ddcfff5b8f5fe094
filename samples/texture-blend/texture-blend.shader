// Blends two textures by a third, so that the second creeps in through the cracks of the first.
Shader "Samples/Texture Blend"
{
    Properties
    {
        _MainTex ("Ground", 2D) = "white" {}
        [NoScaleOffset] _BumpMap ("Ground's normal map", 2D) = "bump" {}
        _CoverTex ("Cover", 2D) = "white" {}
        [NoScaleOffset] _Mask ("Where the cover starts", 2D) = "gray" {}
        _Blend ("Blend", Range(0, 1)) = 0.5
        _Softness ("Softness", Range(0.01, 0.5)) = 0.07
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Lambert

        sampler2D _MainTex, _BumpMap, _CoverTex, _Mask;
        float _Blend, _Softness;

        struct Input
        {
            float2 uv_MainTex;
            float2 uv_CoverTex;
        };

        void surf(Input IN, inout SurfaceOutput o)
        {
            fixed3 ground = tex2D(_MainTex, IN.uv_MainTex).rgb;
            fixed3 cover = tex2D(_CoverTex, IN.uv_CoverTex).rgb;
            float resistance = 0.8 * tex2D(_Mask, IN.uv_MainTex * 0.5).r + 0.35 * ground.r - 0.3 * cover.g;
            float amount = smoothstep(-_Softness, _Softness, _Blend - resistance);

            o.Albedo = lerp(ground, cover, amount);
            o.Normal = lerp(UnpackNormal(tex2D(_BumpMap, IN.uv_MainTex)), float3(0, 0, 1), 0.6 * amount);
        }
        ENDCG
    }
    Fallback "Diffuse"
}
