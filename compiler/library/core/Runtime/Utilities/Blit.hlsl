// Full-screen passes that read `_BlitTexture`.
#include "core/ShaderLibrary/Color.hlsl"
#include "core/ShaderLibrary/Filtering.hlsl"
#include "core/ShaderLibrary/GlobalSamplers.hlsl"
#include "core/ShaderLibrary/Packing.hlsl"

#define UNITY_CORE_BLIT_INCLUDED

Texture2D _BlitTexture;
float4 _BlitTexture_TexelSize;
static const float4 _BlitScaleBias = float4(1, 1, 0, 0);
static const float4 _BlitScaleBiasRt = float4(1, 1, 0, 0);
static const float _BlitMipLevel = 0;
static float2 _BlitTextureSize = _BlitTexture_TexelSize.zw;

struct Attributes
{
    uint vertexID : SV_VertexID;
};

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float2 texcoord : TEXCOORD0;
};

Varyings Vert(Attributes input)
{
    Varyings output = { GetFullScreenTriangleVertexPosition(input.vertexID), GetFullScreenTriangleTexCoord(input.vertexID) };
    return output;
}

float4 FragBlit(Varyings input, SamplerState state) { return _BlitTexture.SampleLevel(state, input.texcoord, 0); }
float4 FragNearest(Varyings input) : SV_Target { return FragBlit(input, sampler_PointClamp); }
float4 FragBilinear(Varyings input) : SV_Target { return FragBlit(input, sampler_LinearClamp); }
float4 FragBilinearRepeat(Varyings input) : SV_Target { return FragBlit(input, sampler_LinearRepeat); }
