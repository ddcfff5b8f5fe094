// The layers of a terrain's material. The terrain is an ordinary mesh.
#include "urp/ShaderLibrary/SurfaceInput.hlsl"

float4 _MainTex_ST;
half4 _BaseColor;
half _Cutoff;
half _HeightTransition;
half _NumLayersCount;
float4 _Control_ST;
float4 _Control_TexelSize;
Texture2D _Control;
SamplerState sampler_Control;
SamplerState sampler_Splat0;
SamplerState sampler_Normal0;
SamplerState sampler_Mask0;
Texture2D _MainTex;
SamplerState sampler_MainTex;
Texture2D _MetallicTex;
SamplerState sampler_MetallicTex;
Texture2D _TerrainHolesTexture;
SamplerState sampler_TerrainHolesTexture;

Texture2D _Splat0;
Texture2D _Normal0;
Texture2D _Mask0;
float4 _Splat0_ST;
half _NormalScale0;
half _Metallic0;
half _Smoothness0;
half _LayerHasMask0;
static const half4 _DiffuseRemapScale0 = 1;
static const half4 _MaskMapRemapScale0 = 1;
static const half4 _MaskMapRemapOffset0 = 0;

Texture2D _Splat1;
Texture2D _Normal1;
Texture2D _Mask1;
float4 _Splat1_ST;
half _NormalScale1;
half _Metallic1;
half _Smoothness1;
half _LayerHasMask1;
static const half4 _DiffuseRemapScale1 = 1;
static const half4 _MaskMapRemapScale1 = 1;
static const half4 _MaskMapRemapOffset1 = 0;

Texture2D _Splat2;
Texture2D _Normal2;
Texture2D _Mask2;
float4 _Splat2_ST;
half _NormalScale2;
half _Metallic2;
half _Smoothness2;
half _LayerHasMask2;
static const half4 _DiffuseRemapScale2 = 1;
static const half4 _MaskMapRemapScale2 = 1;
static const half4 _MaskMapRemapOffset2 = 0;

Texture2D _Splat3;
Texture2D _Normal3;
Texture2D _Mask3;
float4 _Splat3_ST;
half _NormalScale3;
half _Metallic3;
half _Smoothness3;
half _LayerHasMask3;
static const half4 _DiffuseRemapScale3 = 1;
static const half4 _MaskMapRemapScale3 = 1;
static const half4 _MaskMapRemapOffset3 = 0;

void ClipHoles(float2 uv) { clip(_TerrainHolesTexture.Sample(sampler_TerrainHolesTexture, uv).r - 0.0005); }

// A mesh already has its heights and normals.
void TerrainInstancing(float4 positionOS, float3 normal = 0, float2 uv = 0) {}
