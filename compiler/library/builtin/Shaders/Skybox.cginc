// What our skybox shaders share.
#include "builtin/UnityCG.cginc"

half4 _Tint;
half _Exposure;
float _Rotation;

struct SkyVaryings
{
    float4 pos : SV_POSITION;
    float3 direction : TEXCOORD0;
};

SkyVaryings SkyVertex(float4 vertex : POSITION)
{
    float2 turn = float2(cos(radians(_Rotation)), sin(radians(_Rotation)));
    float3 turned = float3(turn.x * vertex.x - turn.y * vertex.z, vertex.y, turn.y * vertex.x + turn.x * vertex.z);
    SkyVaryings output = { UnityObjectToClipPos(turned), vertex.xyz };
    return output;
}

// A middle grey tint leaves the texture as it is.
half4 Exposed(half3 color) { return half4(color * _Tint.rgb * unity_ColorSpaceDouble.rgb * _Exposure, 1); }
