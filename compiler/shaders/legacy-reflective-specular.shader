Shader "Legacy Shaders/Reflective/Specular"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight color", Color) = (0.5, 0.5, 0.5, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface LegacySurface BlinnPhong
        #define LEGACY_REFLECTIVE
        #define LEGACY_SPECULAR
        #include "Shaders/LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
