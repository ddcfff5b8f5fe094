Shader "Unlit/Transparent"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                return Fogged(tex2D(_MainTex, i.uv), i, unity_FogColor);
            }
            ENDCG
        }
    }
}
