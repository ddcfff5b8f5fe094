Shader "Unlit/Color"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 _Color;

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                return Fogged(fixed4(_Color.rgb, 1), i, unity_FogColor);
            }
            ENDCG
        }
    }
}
