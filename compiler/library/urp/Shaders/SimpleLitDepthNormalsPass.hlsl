// The DepthNormals pass of Simple Lit.
#include "common/urp/MappedNormalsPass.hlsl"

#define SHADERPORT_BUMP_SCALE 1
