Shader "Mobile/VertexLit"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            Tags { "LightMode" = "Vertex" }
            Material { Diffuse (1, 1, 1, 1) Ambient (1, 1, 1, 1) }
            Lighting On
            SetTexture [_MainTex] { ConstantColor (1, 1, 1, 1) Combine texture * primary double, constant }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
