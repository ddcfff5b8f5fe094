// The Meta pass of Lit, which compiles but is not drawn.
#include "urp/ShaderLibrary/UniversalMetaPass.hlsl"

half4 UniversalFragmentMetaLit(Varyings input) : SV_Target { return MetaAlbedo(input); }

// Its name before version 12.
half4 UniversalFragmentMeta(Varyings input) : SV_Target { return MetaAlbedo(input); }
