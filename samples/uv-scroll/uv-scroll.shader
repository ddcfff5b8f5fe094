// Adding time to the uv slides a texture over a mesh that stands still.
Shader "Samples/UV Scroll"
{
    Properties
    {
        _MainTex ("Lights", 2D) = "white" {}
        _Speed ("Speed in tiles a second", Vector) = (-0.5, 0.04, 0, 0)
        _RimColor ("Rim", Color) = (0.25, 0.2, 0.7, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            float2 _Speed;
            fixed4 _RimColor;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float facing : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex) + frac(_Speed * _Time.y);
                o.facing = dot(v.normal, normalize(ObjSpaceViewDir(v.vertex)));
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                fixed3 rim = _RimColor.rgb * (0.15 + pow(1 - saturate(i.facing), 2));
                return fixed4(tex2D(_MainTex, i.uv).rgb + rim, 1);
            }
            ENDCG
        }
    }
}
