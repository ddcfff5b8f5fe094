Shader "Sprites/Diffuse"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off
        ZWrite Off
        Blend One OneMinusSrcAlpha
        CGPROGRAM
        #pragma surface surf Lambert nofog keepalpha
        #include "UnitySprites.cginc"

        struct Input
        {
            float2 uv_MainTex;
            fixed4 color : COLOR;
        };

        void surf(Input input, inout SurfaceOutput o)
        {
            fixed4 color = SampleSpriteTexture(input.uv_MainTex) * input.color * _Color;
            o.Albedo = color.rgb * color.a;
            o.Alpha = color.a;
        }
        ENDCG
    }
}
