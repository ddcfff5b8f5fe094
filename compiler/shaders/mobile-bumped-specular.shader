Shader "Mobile/Bumped Specular"
{
    Properties
    {
        _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface LegacySurface MobileBlinnPhong noforwardadd
        #define LEGACY_UNTINTED
        #define LEGACY_BUMPED
        #define LEGACY_SPECULAR
        #include "Shaders/LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
