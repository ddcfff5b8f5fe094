Shader "Legacy Shaders/Self-Illumin/VertexLit"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight color", Color) = (1, 1, 1, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Texture", 2D) = "white" {}
        _Illum ("Glow (alpha)", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            Tags { "LightMode" = "Vertex" }
            Name "BASE"
            Material { Diffuse [_Color] Specular [_SpecColor] Shininess [_Shininess] }
            Lighting On
            SeparateSpecular On
            SetTexture [_Illum] { ConstantColor [_Color] Combine constant lerp(texture) previous }
            SetTexture [_MainTex] { ConstantColor (1, 1, 1, 1) Combine texture * previous double, constant }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
