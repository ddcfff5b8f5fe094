// A surface that ignores light.
#include "urp/ShaderLibrary/Lighting.hlsl"

half4 UniversalFragmentUnlit(InputData inputData, SurfaceData surface) { return half4(surface.albedo + surface.emission, surface.alpha); }
half4 UniversalFragmentUnlit(InputData inputData, half3 color, half alpha) { return half4(color, alpha); }
