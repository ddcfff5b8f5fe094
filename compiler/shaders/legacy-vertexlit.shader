Shader "Legacy Shaders/VertexLit"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Highlight color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            Tags { "LightMode" = "Vertex" }
            Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] Emission [_Emission] }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { ConstantColor (1, 1, 1, 1) Combine texture * primary double, constant }
        }
        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #include "UnityCG.cginc"

            float4 vert(float4 vertex : POSITION, float3 normal : NORMAL) : SV_POSITION
            {
                return UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(vertex, normal));
            }

            float4 frag() : SV_Target { return 0; }
            ENDCG
        }
    }
}
