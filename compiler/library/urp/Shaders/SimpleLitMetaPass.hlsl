// The Meta pass of Simple Lit, which compiles but is not drawn.
#include "urp/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaSimple(Varyings input) : SV_Target { return MetaAlbedo(input); }
