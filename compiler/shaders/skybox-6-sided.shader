Shader "Skybox/6 Sided"
{
    Properties
    {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _FrontTex ("Front (+Z)", 2D) = "grey" {}
        [NoScaleOffset] _BackTex ("Back (-Z)", 2D) = "grey" {}
        [NoScaleOffset] _LeftTex ("Left (+X)", 2D) = "grey" {}
        [NoScaleOffset] _RightTex ("Right (-X)", 2D) = "grey" {}
        [NoScaleOffset] _UpTex ("Up (+Y)", 2D) = "grey" {}
        [NoScaleOffset] _DownTex ("Down (-Y)", 2D) = "grey" {}
    }
    SubShader
    {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass
        {
            CGPROGRAM
            #pragma vertex SkyVertex
            #pragma fragment frag
            #include "Shaders/Skybox.cginc"

            sampler2D _FrontTex, _BackTex, _LeftTex, _RightTex, _UpTex, _DownTex;

            half3 Face(sampler2D face, float2 position) { return tex2Dlod(face, float4(position * 0.5 + 0.5, 0, 0)).rgb; }

            half4 frag(SkyVaryings i) : SV_Target
            {
                float3 size = abs(i.direction);
                float longest = max(size.x, max(size.y, size.z));
                float3 p = i.direction / longest;
                if (size.z == longest) return Exposed(p.z > 0 ? Face(_FrontTex, p.xy) : Face(_BackTex, float2(-p.x, p.y)));
                if (size.x == longest) return Exposed(p.x > 0 ? Face(_LeftTex, float2(-p.z, p.y)) : Face(_RightTex, p.zy));
                return Exposed(p.y > 0 ? Face(_UpTex, float2(p.x, -p.z)) : Face(_DownTex, p.xz));
            }
            ENDCG
        }
    }
}
