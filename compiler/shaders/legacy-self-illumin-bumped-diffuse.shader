Shader "Legacy Shaders/Self-Illumin/Bumped Diffuse"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
        _Illum ("Glow (alpha)", 2D) = "white" {}
        _Emission ("Glow strength", Float) = 1
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface LegacySurface Lambert
        #define LEGACY_SELF_ILLUMINATED
        #define LEGACY_BUMPED
        #include "Shaders/LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
