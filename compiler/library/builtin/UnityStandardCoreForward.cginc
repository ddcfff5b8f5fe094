// The entry points of Standard's two forward passes.
#include "builtin/UnityStandardCore.cginc"

#define UNITY_STANDARD_CORE_FORWARD_INCLUDED

VertexOutputForwardBase vertBase(VertexInput v) { return vertForwardBase(v); }
VertexOutputForwardBase vertAdd(VertexInput v) { return vertForwardBase(v); }
half4 fragBase(VertexOutputForwardBase i) : SV_Target { return fragForwardBaseInternal(i); }
half4 fragAdd(VertexOutputForwardBase i) : SV_Target { return fragForwardAddInternal(i); }
