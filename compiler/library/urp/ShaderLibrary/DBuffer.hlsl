// Decals, of which a scene has none.
#include "urp/ShaderLibrary/Core.hlsl"
#include "urp/ShaderLibrary/SurfaceData.hlsl"

void ApplyDecalToSurfaceData(float4 positionCS, SurfaceData surface, InputData inputData) {}
void ApplyDecalToBaseColor(float4 positionCS, half3 color) {}
void ApplyDecalToBaseColorAndNormal(float4 positionCS, half3 color, half3 normalWS) {}
void ApplyDecal(float4 positionCS, half3 color, half3 specular, half3 normalWS, half metallic, half occlusion, half smoothness) {}
