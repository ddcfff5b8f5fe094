Shader "Legacy Shaders/Particles/Additive (Soft)"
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
        Blend One OneMinusSrcColor
        ColorMask RGB
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                fixed4 color = i.color * tex2D(_MainTex, i.uv);
                return Fogged(fixed4(color.rgb * color.a, color.a), i, 0);
            }
            ENDCG
        }
    }
}
