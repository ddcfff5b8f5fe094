Shader "GUI/Text Shader"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha
        ZTest Always
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #include "Shaders/Unlit.cginc"

            fixed4 _Color;

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                return _Color * i.color * fixed4(1, 1, 1, tex2D(_MainTex, i.uv).a);
            }
            ENDCG
        }
    }
}
