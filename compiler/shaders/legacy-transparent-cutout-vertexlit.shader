Shader "Legacy Shaders/Transparent/Cutout/VertexLit"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }
    SubShader
    {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Pass
        {
            Tags { "LightMode" = "Vertex" }
            AlphaTest Greater [_Cutoff]
            Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] Emission [_Emission] }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary double, texture * primary }
        }
        Pass
        {
            Name "Caster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vertShadowCaster
            #pragma fragment fragShadowCaster
            #pragma multi_compile_shadowcaster
            #define _ALPHATEST_ON
            #include "UnityStandardShadow.cginc"
            ENDCG
        }
    }
}
