// Light in flat bands, and an outline from a second pass that draws the swollen mesh's back faces.
Shader "Samples/Toon"
{
    Properties
    {
        _Color ("Lit", Color) = (1, 0.45, 0.35, 1)
        _ShadeColor ("Shade", Color) = (0.62, 0.2, 0.38, 1)
        _Shine ("Highlight and rim", Range(0, 1)) = 0.6
        _OutlineColor ("Outline", Color) = (0.16, 0.07, 0.2, 1)
        _OutlineWidth ("Outline width", Range(0, 0.05)) = 0.011
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGINCLUDE
        #include "UnityCG.cginc"
        ENDCG

        Pass
        {
            Name "Bands"
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "AutoLight.cginc"

            fixed3 _Color, _ShadeColor;
            fixed _Shine;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 view : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.view = WorldSpaceViewDir(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            // A step whose edge is one pixel wide.
            float Band(float edge, float value) { return saturate((value - edge) / max(fwidth(value), 1e-5) + 0.5); }

            fixed4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(i.view);
                float3 light = _WorldSpaceLightPos0.xyz;
                float facing = dot(normal, light);
                float lit = smoothstep(0.3, 0.7, SHADOW_ATTENUATION(i)) * (0.55 * Band(0.15, facing) + 0.45 * Band(0.5, facing));

                float highlight = Band(0.975, dot(normal, normalize(light + view)));
                float rim = Band(0.68, 1 - dot(normal, view));
                return fixed4(lerp(lerp(_ShadeColor, _Color, lit), 1, max(highlight, 0.6 * rim) * lit * _Shine), 1);
            }
            ENDCG
        }
        Pass
        {
            Name "Outline"
            Cull Front

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            fixed4 _OutlineColor;
            float _OutlineWidth;

            float4 vert(appdata_base v) : SV_POSITION { return UnityObjectToClipPos(v.vertex.xyz + v.normal * _OutlineWidth); }
            fixed4 frag() : SV_Target { return _OutlineColor; }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
