Shader "Legacy Shaders/Reflective/Bumped Unlit"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
        _ReflectColor ("Reflection color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection", Cube) = "" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            Name "BASE"
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "UnityStandardUtils.cginc"

            sampler2D _MainTex, _BumpMap;
            float4 _MainTex_ST, _BumpMap_ST;
            samplerCUBE _Cube;
            fixed4 _ReflectColor;

            struct Varyings
            {
                float4 pos : SV_POSITION;
                float4 uvs : TEXCOORD0;
                float3 ray : TEXCOORD1;
                float3x3 frame : TEXCOORD2;
                UNITY_FOG_COORDS(5)
            };

            Varyings vert(appdata_tan v)
            {
                Varyings o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uvs = float4(TRANSFORM_TEX(v.texcoord, _MainTex), TRANSFORM_TEX(v.texcoord, _BumpMap));
                o.ray = -WorldSpaceViewDir(v.vertex);
                float3 tangent = UnityObjectToWorldDir(v.tangent.xyz);
                o.frame = CreateTangentToWorldPerVertex(UnityObjectToWorldNormal(v.normal), tangent, v.tangent.w);
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                fixed4 texel = tex2D(_MainTex, i.uvs.xy);
                float3 normal = mul(UnpackNormal(tex2D(_BumpMap, i.uvs.zw)), i.frame);
                fixed4 mirrored = texCUBE(_Cube, reflect(i.ray, normal)) * _ReflectColor * texel.a;
                fixed4 color = UNITY_LIGHTMODEL_AMBIENT * texel + mirrored;
                UNITY_APPLY_FOG(i.fogCoord, color);
                return fixed4(color.rgb, 1);
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
