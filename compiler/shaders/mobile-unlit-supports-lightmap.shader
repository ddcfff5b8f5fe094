Shader "Mobile/Unlit (Supports Lightmap)"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        UsePass "Unlit/Texture/UNLIT"
    }
    Fallback "Legacy Shaders/VertexLit"
}
