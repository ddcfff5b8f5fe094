Shader "Legacy Shaders/Particles/Alpha Blended Premultiply"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _InvFade ("Soft particle factor", Range(0.01, 3)) = 1
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off
        ZWrite Off
        Blend One OneMinusSrcAlpha
        ColorMask RGB
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #include "Shaders/Unlit.cginc"

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                return i.color * tex2D(_MainTex, i.uv) * i.color.a;
            }
            ENDCG
        }
    }
}
