Shader "Unlit/Texture"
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
            Name "Unlit"
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                return Fogged(fixed4(tex2D(_MainTex, i.uv).rgb, 1), i, unity_FogColor);
            }
            ENDCG
        }
    }
}
