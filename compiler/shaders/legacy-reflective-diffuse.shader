Shader "Legacy Shaders/Reflective/Diffuse"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface LegacySurface Lambert
        #define LEGACY_REFLECTIVE
        #include "Shaders/LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
