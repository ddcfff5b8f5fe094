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

        // A loop's counter that a later case reads, and indices that nest deeper than Chrome's parser goes.
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #define FOUR(a) lanes[lanes[lanes[lanes[a]]]]
            #define SIXTEEN(a) FOUR(FOUR(FOUR(FOUR(a))))
            #define SIXTY_FOUR(a) SIXTEEN(SIXTEEN(SIXTEEN(SIXTEEN(a))))
            float4 frag(float4 x : SV_Position) : SV_Target {
                int4 lanes = x;
                switch (SIXTY_FOUR(SIXTY_FOUR(SIXTY_FOUR(0)))) {
                    case 0: for (float end = x.x * 2; x.y < end; x.y++) {} break;
                    case 1: x += end; break;
                }
                return x;
            }
            ENDCG
        }

        // Shifts and divisors that only WGSL knows to be constant.
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 frag(float4 x : SV_Position) : SV_Target {
                int2x2 rows = (int2x2)x.x / int2x2(0, 0, x.y, 1) << uint2x2(40, 40, x.y, 1);
                rows[1] = ((uint2)x << uint2(x.y, 33)) / uint2(x.z, 0);
                return rows[0].x + rows[1].y << (x.x++, 40u);
            }
            ENDCG
        }

        // A constant that decides `&&` or `||`.
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 frag(float4 x : SV_Position) : SV_Target {
                return 1.0 / (false && x.x) + log(1.0 - (true || x.y));
            }
            ENDCG
        }
    }
}
