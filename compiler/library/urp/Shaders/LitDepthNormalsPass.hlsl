// The DepthNormals pass of Lit.
#include "common/urp/MappedNormalsPass.hlsl"

#define SHADERPORT_BUMP_SCALE _BumpScale
