// The Meta pass of Unlit, which compiles but is not drawn.
#include "urp/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaUnlit(Varyings input) : SV_Target { return MetaAlbedo(input); }
