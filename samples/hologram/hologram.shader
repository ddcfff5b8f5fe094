// A see-through surface shader that glows at its rim, crossed by rising scan lines.
Shader "Samples/Hologram"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "black" {}
        _Color ("Color", Color) = (0.05, 0.6, 1, 1)
        _RimPower ("Rim power", Range(0.5, 8)) = 3
        _Lines ("Scan lines a unit", Range(10, 200)) = 70
        _Speed ("Scan speed", Range(0, 1)) = 0.25
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        CGPROGRAM
        #pragma surface surf Lambert alpha:fade noambient noforwardadd

        sampler2D _MainTex;
        fixed4 _Color;
        float _RimPower, _Lines, _Speed;

        struct Input
        {
            float2 uv_MainTex;
            float3 viewDir;
            float3 worldPos;
        };

        void surf(Input IN, inout SurfaceOutput o)
        {
            float rim = pow(1 - saturate(dot(IN.viewDir, o.Normal)), _RimPower);
            float height = IN.worldPos.y - _Time.y * _Speed;
            float lines = 0.65 + 0.35 * sin(height * _Lines * UNITY_TWO_PI);
            float sweep = pow(frac(height), 12);

            float2 cell = abs(frac(IN.uv_MainTex * float2(24, 12)) - 0.5);
            float grid = smoothstep(0.47, 0.5, max(cell.x, cell.y));
            float land = tex2D(_MainTex, IN.uv_MainTex).r;
            float coast = 4 * land * (1 - land);

            float light = (0.18 + 0.6 * land + 0.5 * coast + 0.25 * grid + 0.5 * sweep) * lines + 1.5 * rim;
            o.Emission = _Color.rgb + 0.3 * light * light;
            o.Alpha = saturate(light);
        }
        ENDCG
    }
}
