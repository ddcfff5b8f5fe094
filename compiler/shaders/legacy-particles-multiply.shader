Shader "Legacy Shaders/Particles/Multiply"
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
        Blend Zero SrcColor
        Pass
        {
            Name "Multiply"
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                fixed4 color = i.color * tex2D(_MainTex, i.uv);
                return Fogged(lerp(1, color, color.a), i, 1);
            }
            ENDCG
        }
    }
}
