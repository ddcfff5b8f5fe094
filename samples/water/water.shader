// The depth texture tells how much water lies before the bed: deep water is dark, and the shallowest foams.
Shader "Samples/Water"
{
    Properties
    {
        _ShallowColor ("Shallow", Color) = (0.1, 0.85, 0.85, 0.45)
        _DeepColor ("Deep", Color) = (0.02, 0.3, 0.55, 1)
        _Visibility ("Visibility", Range(0.1, 3)) = 0.8
        _FoamDepth ("Foam depth", Range(0.01, 0.5)) = 0.09
        [NoScaleOffset] _Ripples ("Ripples", 2D) = "bump" {}
        [NoScaleOffset] _Noise ("Foam noise", 2D) = "gray" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend SrcAlpha OneMinusSrcAlpha
        ZWrite Off
        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _CameraDepthTexture, _Ripples, _Noise;
            fixed4 _ShallowColor, _DeepColor;
            float _Visibility, _FoamDepth;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float4 screenPos : TEXCOORD0;
                float3 worldPos : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.worldPos.y += 0.015 * sin(o.worldPos.x * 2 + o.worldPos.z + _Time.y * 1.5);
                o.pos = UnityWorldToClipPos(o.worldPos);
                o.screenPos = ComputeScreenPos(o.pos);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                float3 toEye = _WorldSpaceCameraPos - i.worldPos;
                float bed = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, i.screenPos));
                float depth = toEye.y * (bed / i.screenPos.w - 1);
                fixed4 color = lerp(_DeepColor, _ShallowColor, pow(saturate(1 - depth / _Visibility), 2));

                float2 uv = i.worldPos.xz;
                float2 lean = UnpackNormal(tex2D(_Ripples, uv * 0.3 + _Time.x * 0.5)).xy
                    + UnpackNormal(tex2D(_Ripples, uv * 0.17 - _Time.x * float2(0.4, 0.1))).xy;
                float3 normal = normalize(float3(lean.x, 2.5, lean.y));
                float3 mirrored = reflect(-normalize(toEye), normal);
                color = lerp(color, fixed4(unity_AmbientSky.rgb * 1.8, 1), pow(1 - saturate(dot(normal, mirrored)), 3));
                color += pow(saturate(dot(mirrored, _WorldSpaceLightPos0.xyz)), 300);

                // Bands of foam run toward the shore, and break up as the water deepens.
                float shore = depth / _FoamDepth;
                float noise = tex2D(_Noise, uv * 0.9 + lean * 0.05).r;
                float foam = smoothstep(0, 0.08, noise + 0.22 * sin(shore * 11 + _Time.y * 2) + 0.1 - 0.7 * shore);
                return lerp(saturate(color), 1, 0.9 * foam);
            }
            ENDCG
        }
    }
}
