// An unlit shader for the Universal Render Pipeline: a soap film, whose colour follows its thickness and the angle.
Shader "Samples/URP Unlit"
{
    Properties
    {
        [MainTexture] _BaseMap ("Thickness", 2D) = "gray" {}
        _Bands ("Bands", Range(0, 5)) = 1.6
        _Wobble ("Wobble", Range(0, 0.1)) = 0.018
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend One OneMinusSrcColor
        ZWrite Off
        Cull Off
        Pass
        {
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

            TEXTURE2D(_BaseMap);
            SAMPLER(sampler_BaseMap);

            CBUFFER_START(UnityPerMaterial)
                float4 _BaseMap_ST;
                float _Bands;
                float _Wobble;
            CBUFFER_END

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float3 positionWS : TEXCOORD0;
                float3 normalWS : TEXCOORD1;
            };

            Varyings Vertex(float3 positionOS : POSITION, float3 normalOS : NORMAL)
            {
                float swell = _Wobble * dot(sin(positionOS.yzx * 6 + _Time.y * float3(1.7, 2.1, 1.3)), 0.5);
                Varyings output;
                output.positionWS = TransformObjectToWorld(positionOS + normalOS * swell);
                output.positionCS = TransformWorldToHClip(output.positionWS);
                output.normalWS = TransformObjectToWorldNormal(normalOS);
                return output;
            }

            half Noise(float2 uv) { return SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, TRANSFORM_TEX(uv, _BaseMap)).r; }

            half4 Fragment(Varyings input) : SV_Target
            {
                float3 normal = normalize(input.normalWS);
                float edge = 1 - abs(dot(normal, GetWorldSpaceNormalizeViewDir(input.positionWS)));
                float swirl = Noise(normal.xz * 0.08 + _Time.x * 0.3);
                float thickness = Noise(normal.xy * float2(0.05, 0.15) + swirl * 0.12) + 0.5 * edge;

                half3 film = 0.55 + 0.45 * cos(TWO_PI * (thickness * _Bands + half3(0, 0.33, 0.67)));
                half glint = smoothstep(0.975, 0.99, abs(dot(normal, normalize(float3(-0.5, 0.6, -0.6)))));
                return half4(saturate(film * (0.1 + 0.9 * edge * edge) + 0.5 * pow(edge, 6) + 0.6 * glint), 1);
            }
            ENDHLSL
        }
    }
}
