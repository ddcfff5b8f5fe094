// Edit this shader, paste your own over it, or choose a sample above.
Shader "Playground/Ripple" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Color", Color) = (0.2, 0.45, 0.95, 1)
        _Glow ("Glow", Color) = (1, 0.55, 0.2, 1)
        _Height ("Wave height", Range(0, 0.1)) = 0.02
        _Waves ("Waves", Range(1, 40)) = 22
    }
    SubShader {
        CGPROGRAM
        #pragma surface surf Standard vertex:vert

        struct Input {
            float2 uv_MainTex;
            float3 worldPos;
        };

        sampler2D _MainTex;
        fixed4 _Color, _Glow;
        float _Height, _Waves;

        float wave(float y) {
            return sin(y * _Waves - _Time.y * 2);
        }

        void vert(inout appdata_full v) {
            v.vertex.xyz += v.normal * wave(v.vertex.y) * _Height;
        }

        void surf(Input i, inout SurfaceOutputStandard o) {
            o.Albedo = tex2D(_MainTex, i.uv_MainTex).rgb * _Color.rgb;
            o.Emission = _Glow.rgb * smoothstep(0.85, 1, -wave(i.worldPos.y));
            o.Smoothness = 0.7;
        }
        ENDCG
    }
}
