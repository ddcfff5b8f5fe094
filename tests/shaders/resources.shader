Shader "Tests/Resources" {
    Properties {
        _Unread ("Unread", Vector) = (0, 0, 0, 0)
        _Layer ("Layer", Integer) = 1
        _Layers ("Layers", 2DArray) = "" {}
    }
    SubShader {
        Pass {
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            struct Particle { float3 position; uint size; };

            StructuredBuffer<Particle> _Particles;
            Texture2DArray _Layers;
            Texture2D<uint> _Mask;
            SamplerState sampler_point_clamp;
            int _Layer, _Count;
            float _Weights[3];
            float2x2 _Turn;
            float2 _Shift;

            float4 vert(uint id : SV_VertexID, out float2 uv : TEXCOORD0) : SV_Position {
                uv = mul(_Turn, _Particles[id].position.xy) + _Shift;
                return float4(uv, 0, _Particles[id].size);
            }

            float4 frag(float2 uv : TEXCOORD0) : SV_Target {
                float4 sum = 0;
                for (int i = 0; i < _Count; i++) {
                    sum += _Weights[i] * _Layers.Sample(sampler_point_clamp, float3(uv, _Layer + i));
                }
                return sum * _Mask[uv * 8];
            }
            ENDHLSL
        }
    }
}
