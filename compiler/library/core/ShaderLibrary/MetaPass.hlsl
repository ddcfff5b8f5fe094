// Meta passes, which compile but are not drawn.
#include "core/ShaderLibrary/Color.hlsl"
#include "common/Meta.hlsl"
