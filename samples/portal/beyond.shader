// An object that is seen only through portal.shader.
Shader "Samples/Beyond the Portal"
{
    Properties
    {
        _Color ("Color", Color) = (1, 0.7, 0.25, 1)
    }
    SubShader
    {
        Tags { "Queue" = "Geometry+2" }
        Stencil { Ref 1 Comp Equal }

        CGPROGRAM
        #pragma surface surf Lambert noshadow

        fixed3 _Color;

        struct Input
        {
            float3 viewDir;
        };

        void surf(Input IN, inout SurfaceOutput o)
        {
            o.Albedo = _Color;
            o.Emission = fixed3(0.5, 0.05, 0.4) * pow(1 - saturate(dot(IN.viewDir, o.Normal)), 2);
        }
        ENDCG
    }
}
