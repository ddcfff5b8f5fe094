// Both of Unity's sets of lighting macros, with fog, as authors write them: some with a semicolon and some without.
Shader "Lighting macros"
{
    CGINCLUDE
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile DIRECTIONAL DIRECTIONAL_COOKIE POINT POINT_COOKIE SPOT
    #pragma multi_compile _ SHADOWS_SCREEN SHADOWS_DEPTH SHADOWS_CUBE
    #pragma multi_compile _ FOG_EXP
    #include "AutoLight.cginc"
    #ifndef LIGHTMAP_OFF
    #error Older shaders light themselves only under LIGHTMAP_OFF
    #endif
    ENDCG

    SubShader
    {
        Pass
        {
            CGPROGRAM
            struct v2f { float4 pos : SV_POSITION; LIGHTING_COORDS(0, 1) UNITY_FOG_COORDS(2) };

            v2f vert(appdata_base v)
            {
                v2f o;
                UNITY_INITIALIZE_OUTPUT(v2f, o)
                o.pos = UnityObjectToClipPos(v.vertex);
                TRANSFER_VERTEX_TO_FRAGMENT(o)
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            fixed4 frag(v2f i) : COLOR
            {
                fixed4 color = LIGHT_ATTENUATION(i);
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }
        Pass
        {
            CGPROGRAM
            #pragma target 3.0

            struct v2f
            {
                UNITY_POSITION(pos);
                float3 worldPos : TEXCOORD0;
                UNITY_LIGHTING_COORDS(1, 2)
                UNITY_FOG_COORDS(3)
                UNITY_VERTEX_INPUT_INSTANCE_ID
                UNITY_VERTEX_OUTPUT_STEREO
            };

            UNITY_INSTANCING_BUFFER_START(Props)
                UNITY_DEFINE_INSTANCED_PROP(fixed4, _Color)
            UNITY_INSTANCING_BUFFER_END(Props)

            v2f vert(appdata_full v)
            {
                UNITY_SETUP_INSTANCE_ID(v);
                v2f o = (v2f)0;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                UNITY_TRANSFER_LIGHTING(o, v.texcoord1);
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                UNITY_LIGHT_ATTENUATION(atten, i, i.worldPos);
                fixed4 color = UNITY_ACCESS_INSTANCED_PROP(Props, _Color) * atten;
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }
    }
}
