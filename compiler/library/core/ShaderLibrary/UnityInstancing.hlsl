// Instancing and stereo macros.
#include "common/Instancing.hlsl"
