// Each pass holds something that once gave invalid WGSL.
Shader "Tests/Fuzzed" {
    SubShader {
        CGINCLUDE
        float4 vert(float4 position : POSITION) : SV_Position { return position; }
        ENDCG

        // Names that the minifier took for WGSL's own.
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment vec4f
            float ptr, var;
            float4 vec4f() : SV_Target { return (ptr < var) + (var < ptr); }
            ENDCG
        }

        // A function that ends in a loop which only returns.
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 frag(float4 x : SV_Position) : SV_Target { while (true) { if (x.x++ > 9) return x; } }
            ENDCG
        }

        // One attribute under two spellings and two types.
        Pass {
            CGPROGRAM
            #pragma vertex skin
            #pragma fragment frag
            float4 skin(float first : BLENDWEIGHT, float4 all : BLENDWEIGHTS) : SV_Position { return first + all; }
            float4 frag() : SV_Target { return 1; }
            ENDCG
        }
    }
}
