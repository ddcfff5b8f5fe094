// Light cookies, of which this pipeline's lights have none.
#include "urp/ShaderLibrary/Core.hlsl"

real3 SampleMainLightCookie(float3 positionWS) { return 1; }
real3 SampleAdditionalLightCookie(int index, float3 positionWS) { return 1; }
