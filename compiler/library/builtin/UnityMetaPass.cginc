// Meta passes, which compile but are not drawn.
#include "builtin/UnityCG.cginc"
#include "common/Meta.hlsl"

#define UNITY_META_PASS_INCLUDED
