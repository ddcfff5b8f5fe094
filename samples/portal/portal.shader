// A round window onto another world. It marks its pixels in the stencil buffer, where beyond.shader then draws.
Shader "Samples/Portal"
{
    Properties
    {
        [NoScaleOffset] _Noise ("Clouds", 2D) = "gray" {}
        _SkyColor ("Sky", Color) = (0.08, 0.03, 0.25, 1)
        _CloudColor ("Clouds", Color) = (0.9, 0.2, 0.7, 1)
        _EdgeColor ("Edge", Color) = (0.3, 0.9, 1, 1)
    }
    SubShader
    {
        Tags { "Queue" = "Geometry+1" }

        CGINCLUDE
        #include "UnityCG.cginc"

        struct v2f
        {
            float4 pos : SV_POSITION;
            float2 offset : TEXCOORD0;
            float3 ray : TEXCOORD1;
        };

        v2f vert(appdata_base v)
        {
            v2f o;
            o.pos = UnityObjectToClipPos(v.vertex);
            o.offset = v.texcoord.xy * 2 - 1;
            o.ray = -WorldSpaceViewDir(v.vertex);
            return o;
        }
        ENDCG

        Pass
        {
            Name "Mark"
            ColorMask 0
            ZWrite Off
            Stencil { Ref 1 Pass Replace }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            fixed4 frag(v2f i) : SV_Target
            {
                clip(1 - length(i.offset));
                return 0;
            }
            ENDCG
        }

        // Paints the other sky, and pushes the depth to the far plane so that this world hides nothing of that one.
        Pass
        {
            Name "Sky"
            ZTest Always
            Stencil { Ref 1 Comp Equal }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _Noise;
            fixed3 _SkyColor, _CloudColor, _EdgeColor;

            fixed4 frag(v2f i, out float depth : SV_Depth) : SV_Target
            {
                #if UNITY_REVERSED_Z
                depth = 0;
                #else
                depth = 1;
                #endif
                float2 sky = normalize(i.ray).xy;
                float swirl = tex2D(_Noise, sky * 0.7 + _Time.x * 0.2).r;
                float clouds = tex2D(_Noise, sky + swirl * 0.25).r;
                float edge = pow(saturate(length(i.offset)), 4 + 14 * swirl);
                return fixed4(_SkyColor + _CloudColor * pow(clouds, 3) * 1.6 + _EdgeColor * edge * 1.5, 1);
            }
            ENDCG
        }
    }
}
