// Instancing and stereo macros.
#include "builtin/UnityShaderVariables.cginc"
#include "common/Instancing.hlsl"
