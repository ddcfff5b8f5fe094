// Accepted for the texture macros. Shader Graph's structs that hold a texture are not provided.
#include "core/ShaderLibrary/Common.hlsl"
