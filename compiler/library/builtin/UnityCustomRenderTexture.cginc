// The vertex programs of custom render textures. Here they draw on a mesh, or over a picture as an image effect.
#include "builtin/UnityCG.cginc"

#define UNITY_CUSTOM_TEXTURE_INCLUDED

#define _CustomRenderTextureWidth _ScreenParams.x
#define _CustomRenderTextureHeight _ScreenParams.y
#define _CustomRenderTextureDepth 1.0
#define _CustomRenderTextureCubeFace 0.0
#define _CustomRenderTexture3DSlice 0.0

sampler2D _SelfTexture2D;
samplerCUBE _SelfTextureCube;
sampler3D _SelfTexture3D;

struct v2f_customrendertexture
{
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;
    float3 globalTexcoord : TEXCOORD1;
    uint primitiveID : TEXCOORD2;
    float3 direction : TEXCOORD3;
};

struct v2f_init_customrendertexture
{
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

// The direction of a texel on a cubemap's first face.
float3 CustomRenderTextureComputeCubeDirection(float2 uv) { return normalize(float3(1, 1 - 2 * uv.yx)); }

v2f_customrendertexture CustomRenderTextureVertexShader(appdata_img v)
{
    v2f_customrendertexture output = {
        UnityObjectToClipPos(v.vertex), v.texcoord, 0, v.texcoord, 0, 0, CustomRenderTextureComputeCubeDirection(v.texcoord)
    };
    return output;
}

v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_img v)
{
    v2f_init_customrendertexture output = {
        UnityObjectToClipPos(v.vertex), v.texcoord, 0, CustomRenderTextureComputeCubeDirection(v.texcoord)
    };
    return output;
}
