Shader "Skybox/Panoramic"
{
    Properties
    {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _MainTex ("Latitude and longitude", 2D) = "grey" {}
        [Enum(360 Degrees, 0, 180 Degrees, 1)] _ImageType ("Image type", Float) = 0
        [Toggle] _MirrorOnBack ("Mirror on back", Float) = 0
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

            sampler2D _MainTex;
            float _ImageType, _MirrorOnBack;

            half4 frag(SkyVaryings i) : SV_Target
            {
                float3 direction = normalize(i.direction);
                float2 uv = 0.5 + float2(-atan2(direction.z, direction.x) / UNITY_TWO_PI, asin(direction.y) / UNITY_PI);
                if (_ImageType != 0 && _MirrorOnBack == 0 && uv.x > 0.5) return half4(0, 0, 0, 1);
                if (_ImageType != 0) uv.x = frac(uv.x * 2);
                return Exposed(tex2Dlod(_MainTex, float4(uv, 0, 0)).rgb);
            }
            ENDCG
        }
    }
}
