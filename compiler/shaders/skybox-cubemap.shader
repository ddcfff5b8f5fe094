Shader "Skybox/Cubemap"
{
    Properties
    {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _Tex ("Cubemap", Cube) = "grey" {}
    }
    SubShader
    {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass
        {
            CGPROGRAM
            #pragma vertex SkyVertex
            #pragma fragment frag
            #include "Shaders/Skybox.cginc"

            samplerCUBE _Tex;

            half4 frag(SkyVaryings i) : SV_Target { return Exposed(texCUBE(_Tex, i.direction).rgb); }
            ENDCG
        }
    }
}
