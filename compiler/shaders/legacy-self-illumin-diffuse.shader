Shader "Legacy Shaders/Self-Illumin/Diffuse"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Illum ("Glow (alpha)", 2D) = "white" {}
        _Emission ("Glow strength", Float) = 1
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface LegacySurface Lambert
        #define LEGACY_SELF_ILLUMINATED
        #include "Shaders/LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
