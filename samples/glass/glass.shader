// GrabPass copies what is behind the object, and the surface bends it, each colour by a different amount.
Shader "Samples/Glass"
{
    Properties
    {
        _Tint ("Tint", Color) = (0.86, 0.97, 1, 1)
        _Refraction ("Refraction", Range(0, 0.3)) = 0.025
        _Dispersion ("Dispersion", Range(0, 0.3)) = 0.04
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        GrabPass { "_Behind" }
        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _Behind;
            fixed3 _Tint;
            float _Refraction, _Dispersion;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 worldPos : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.normal = UnityObjectToWorldNormal(v.normal);
                return o;
            }

            fixed3 Behind(float3 worldPos) { return tex2Dproj(_Behind, ComputeGrabScreenPos(UnityWorldToClipPos(worldPos))).rgb; }

            fixed4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(UnityWorldSpaceViewDir(i.worldPos));
                float edge = 1 - saturate(dot(normal, view));

                float3 bend = -normal * _Refraction * (1 + 1.5 * edge);
                fixed3 through = fixed3(
                    Behind(i.worldPos + bend * (1 - _Dispersion)).r,
                    Behind(i.worldPos + bend).g,
                    Behind(i.worldPos + bend * (1 + _Dispersion)).b);

                float3 mirrored = reflect(-view, normal);
                fixed3 reflection = UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, mirrored, 0).rgb;
                float glint = pow(saturate(dot(mirrored, _WorldSpaceLightPos0.xyz)), 120);
                fixed3 color = lerp(through * pow(_Tint, 1 + 2 * edge) * 1.25, reflection, 0.08 + 0.92 * edge * edge);
                return fixed4(color + 0.45 * pow(reflection, 8) + 0.5 * pow(edge, 4) + glint, 1);
            }
            ENDCG
        }
    }
}
