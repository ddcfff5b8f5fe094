Shader "Legacy Shaders/Particles/Alpha Blended"
{
    Properties
    {
        _TintColor ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        _MainTex ("Texture", 2D) = "white" {}
        _InvFade ("Soft particle factor", Range(0.01, 3)) = 1
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha
        ColorMask RGB
        Pass
        {
            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "Shaders/Unlit.cginc"

            fixed4 _TintColor;

            fixed4 frag(UnlitVaryings i) : SV_Target
            {
                fixed4 color = 2 * _TintColor * i.color * tex2D(_MainTex, i.uv);
                return Fogged(fixed4(color.rgb, saturate(color.a)), i, unity_FogColor);
            }
            ENDCG
        }
    }
}
