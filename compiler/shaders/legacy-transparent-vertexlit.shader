Shader "Legacy Shaders/Transparent/VertexLit"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight color", Color) = (1, 1, 1, 0)
        _Emission ("Emissive color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass
        {
            Tags { "LightMode" = "Vertex" }
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB
            Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] Emission [_Emission] }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary double, texture * primary }
        }
    }
}
