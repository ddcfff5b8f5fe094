Shader "Mobile/Particles/Multiply"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        UsePass "Legacy Shaders/Particles/Multiply/MULTIPLY"
    }
}
