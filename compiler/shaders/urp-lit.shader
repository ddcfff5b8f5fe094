Shader "Universal Render Pipeline/Lit"
{
    Properties
    {
        [MainTexture] _BaseMap ("Albedo", 2D) = "white" {}
        [MainColor] _BaseColor ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
        _WorkflowMode ("Metallic workflow", Float) = 1
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
        _SmoothnessTextureChannel ("Smoothness source", Float) = 0
        _Metallic ("Metallic", Range(0, 1)) = 0
        _MetallicGlossMap ("Metallic and smoothness", 2D) = "white" {}
        _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
        _SpecGlossMap ("Specular and smoothness", 2D) = "white" {}
        [ToggleOff] _SpecularHighlights ("Highlights", Float) = 1
        [ToggleOff] _EnvironmentReflections ("Reflections", Float) = 1
        _BumpScale ("Normal scale", Float) = 1
        _BumpMap ("Normal map", 2D) = "bump" {}
        _Parallax ("Height scale", Range(0.005, 0.08)) = 0.005
        _ParallaxMap ("Height", 2D) = "black" {}
        _OcclusionStrength ("Occlusion strength", Range(0, 1)) = 1
        _OcclusionMap ("Occlusion", 2D) = "white" {}
        _DetailMask ("Detail mask", 2D) = "white" {}
        _DetailAlbedoMapScale ("Detail albedo scale", Range(0, 2)) = 1
        _DetailAlbedoMap ("Detail albedo", 2D) = "linearGrey" {}
        _DetailNormalMapScale ("Detail normal scale", Range(0, 2)) = 1
        _DetailNormalMap ("Detail normal map", 2D) = "bump" {}
        [HDR] _EmissionColor ("Emission color", Color) = (0, 0, 0, 1)
        _EmissionMap ("Emission", 2D) = "white" {}
        [ToggleOff(_RECEIVE_SHADOWS_OFF)] _ReceiveShadows ("Receive shadows", Float) = 1
        [HideInInspector] _Surface ("Transparent", Float) = 0
        [HideInInspector] _Blend ("Blend mode", Float) = 0
        [HideInInspector] _AlphaClip ("Clip alpha", Float) = 0
        [HideInInspector] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination factor", Float) = 0
        [HideInInspector] _ZWrite ("Write depth", Float) = 1
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }
        Pass
        {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForward" }
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex LitPassVertex
            #pragma fragment LitPassFragment
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
            #pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile _ _SHADOWS_SOFT
            #pragma multi_compile_fog
            #pragma shader_feature _ALPHATEST_ON
            #pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma shader_feature _NORMALMAP
            #pragma shader_feature _EMISSION
            #pragma shader_feature _RECEIVE_SHADOWS_OFF
            #pragma shader_feature _METALLICSPECGLOSSMAP
            #pragma shader_feature _SPECULAR_SETUP
            #pragma shader_feature _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
            #pragma shader_feature _OCCLUSIONMAP
            #pragma shader_feature _PARALLAXMAP
            #pragma shader_feature _ _DETAIL_MULX2 _DETAIL_SCALED
            #pragma shader_feature _SPECULARHIGHLIGHTS_OFF
            #pragma shader_feature _ENVIRONMENTREFLECTIONS_OFF
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitForwardPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex ShadowPassVertex
            #pragma fragment ShadowPassFragment
            #pragma shader_feature _ALPHATEST_ON
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/ShadowCasterPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex DepthOnlyVertex
            #pragma fragment DepthOnlyFragment
            #pragma shader_feature _ALPHATEST_ON
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/DepthOnlyPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormals" }
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex DepthNormalsVertex
            #pragma fragment DepthNormalsFragment
            #pragma shader_feature _ALPHATEST_ON
            #pragma shader_feature _NORMALMAP
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitDepthNormalsPass.hlsl"
            ENDHLSL
        }
    }
}
