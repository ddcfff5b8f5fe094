// Meta passes, which compile but are not drawn.
#include "urp/ShaderLibrary/Lighting.hlsl"
#include "common/Meta.hlsl"

#define MetaInput UnityMetaInput
#define MetaFragment UnityMetaFragment
#define MetaVertexPosition UnityMetaVertexPosition
