// The DepthNormals pass of Unlit.
#include "urp/Shaders/DepthNormalsPass.hlsl"
