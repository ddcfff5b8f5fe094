// The vertex program waves a cloth that is held where u is 0, and works out the normals of its folds.
Shader "Samples/Flag"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Design", 2D) = "white" {}
        _Amplitude ("Amplitude", Range(0, 0.3)) = 0.11
        _Frequency ("Frequency", Range(0, 20)) = 11
        _Speed ("Speed", Range(0, 10)) = 4
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Cull Off
        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "UnityLightingCommon.cginc"

            sampler2D _MainTex;
            float _Amplitude, _Frequency, _Speed;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            float Wave(float2 uv)
            {
                float phase = (uv.x + 0.3 * uv.y) * _Frequency - _Time.y * _Speed;
                return _Amplitude * sqrt(uv.x) * smoothstep(0, 0.2, uv.x) * (sin(phase) + 0.25 * sin(2.3 * phase - 6 * uv.y));
            }

            v2f vert(appdata_base v)
            {
                float2 uv = v.texcoord.xy;
                float wave = Wave(uv);
                float2 slope = (float2(Wave(uv + float2(0.01, 0)), Wave(uv + float2(0, 0.01))) - wave) / 0.01;

                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex.xyz + float3(0, 0.25 * wave - 0.1 * uv.x * uv.x, wave));
                o.uv = uv;
                o.normal = UnityObjectToWorldNormal(v.normal + float3(slope, 0));
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                // Light wraps round thin cloth.
                float3 normal = normalize(i.normal);
                float lit = 0.5 + 0.5 * dot(normal, _WorldSpaceLightPos0.xyz);
                fixed3 light = _LightColor0.rgb * lit * lit + UNITY_LIGHTMODEL_AMBIENT.rgb;
                return fixed4(tex2D(_MainTex, i.uv).rgb * light, 1);
            }
            ENDCG
        }
    }
}
