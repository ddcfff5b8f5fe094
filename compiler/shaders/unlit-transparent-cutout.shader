Shader "Unlit/Transparent Cutout"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }
    SubShader
    {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed _Cutoff;

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                fixed4 texel = tex2D(_MainTex, i.uv);
                clip(texel.a - _Cutoff);
                return Fogged(texel, i, unity_FogColor);
            }
            ENDCG
        }
    }
}
