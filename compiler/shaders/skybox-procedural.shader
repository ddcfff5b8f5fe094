Shader "Skybox/Procedural"
{
    Properties
    {
        [KeywordEnum(None, Simple, High Quality)] _SunDisk ("Sun", Int) = 2
        _SunSize ("Sun size", Range(0, 1)) = 0.04
        _SunSizeConvergence ("Sun sharpness", Range(1, 10)) = 5
        _AtmosphereThickness ("Atmosphere thickness", Range(0, 5)) = 1
        _SkyTint ("Sky tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
        _Exposure ("Exposure", Range(0, 8)) = 1.3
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
            #pragma multi_compile_local _SUNDISK_NONE _SUNDISK_SIMPLE _SUNDISK_HIGH_QUALITY
            #include "Shaders/Skybox.cginc"
            #include "UnityLightingCommon.cginc"

            float _SunSize, _SunSizeConvergence, _AtmosphereThickness;
            half3 _SkyTint, _GroundColor;

            // How many times more air lies along a direction than straight up.
            float AirMass(float up) { return 1.1 / (max(up, 0) + 0.1); }

            // Sunlight scattered once by a flat layer of air. It resembles Unity's sky, and is not the same model.
            half4 frag(SkyVaryings i) : SV_Target
            {
                float3 view = normalize(i.direction);
                float3 sun = _WorldSpaceLightPos0.xyz;
                half3 tint = IsGammaSpace() ? _SkyTint : LinearToGammaSpace(_SkyTint);
                half3 ground = IsGammaSpace() ? GammaToLinearSpace(_GroundColor) : _GroundColor;

                float3 wavelength = float3(0.65, 0.57, 0.475) + 0.3 * (0.5 - tint);
                float3 depth = 0.012 * pow(_AtmosphereThickness, 2.5) / pow(wavelength, 4);
                float lowAir = 0.1 + 0.11 * AirMass(view.y);
                float3 sunlight = exp(-lowAir * depth * AirMass(sun.y)) * smoothstep(-0.2, 0.15, sun.y);
                float3 clear = exp(-depth * AirMass(view.y));
                float3 sky = (1 - clear) * sunlight * (0.85 + 0.35 * pow(dot(view, sun), 2));
                #ifndef _SUNDISK_NONE
                float glow = exp(-pow(distance(view, sun) / max(_SunSize, 0.0001) * 2, _SunSizeConvergence * 0.3));
                sky += 4 * glow * clear * _LightColor0.rgb;
                #endif

                float3 color = _Exposure * lerp(sky, ground * sunlight * (0.4 + saturate(sun.y)), saturate(-view.y / 0.02));
                return half4(IsGammaSpace() ? sqrt(color) : color, 1);
            }
            ENDCG
        }
    }
}
