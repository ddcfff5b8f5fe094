// The material of Universal Render Pipeline/Unlit.
#include "urp/ShaderLibrary/SurfaceInput.hlsl"

#define UNIVERSAL_UNLIT_INPUT_INCLUDED

float4 _BaseMap_ST;
half4 _BaseColor;
half _Cutoff;
half _Surface;
