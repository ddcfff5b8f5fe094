// Macros that declare, pass and sample textures.
#include "common/Platform.hlsl"

#define UNITY_RAW_FAR_CLIP_VALUE (0.0)
#define VERTEXID_SEMANTIC SV_VertexID
#define INSTANCEID_SEMANTIC SV_InstanceID
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
#define FRONT_FACE_TYPE bool
#define IS_FRONT_VFACE(facing, front, back) ((facing) ? (front) : (back))

#define TEXTURE2D(tex) Texture2D tex
#define TEXTURE2D_HALF(tex) Texture2D tex
#define TEXTURE2D_FLOAT(tex) Texture2D tex
#define TEXTURE2D_SHADOW(tex) Texture2D tex
#define TEXTURE2D_ARRAY(tex) Texture2DArray tex
#define TEXTURE2D_ARRAY_HALF(tex) Texture2DArray tex
#define TEXTURE2D_ARRAY_FLOAT(tex) Texture2DArray tex
#define TEXTURE2D_ARRAY_SHADOW(tex) Texture2DArray tex
#define TEXTURECUBE(tex) TextureCube tex
#define TEXTURECUBE_HALF(tex) TextureCube tex
#define TEXTURECUBE_FLOAT(tex) TextureCube tex
#define TEXTURECUBE_SHADOW(tex) TextureCube tex
#define TEXTURECUBE_ARRAY(tex) TextureCubeArray tex
#define TEXTURE3D(tex) Texture3D tex
#define TEXTURE3D_HALF(tex) Texture3D tex
#define TEXTURE3D_FLOAT(tex) Texture3D tex
#define TYPED_TEXTURE2D(type, tex) Texture2D<type> tex
#define RW_TEXTURE2D(type, tex) RWTexture2D<type> tex
#define SAMPLER(state) SamplerState state
#define SAMPLER_CMP(state) SamplerComparisonState state

#define TEXTURE2D_PARAM(tex, state) Texture2D tex, SamplerState state
#define TEXTURE2D_ARRAY_PARAM(tex, state) Texture2DArray tex, SamplerState state
#define TEXTURECUBE_PARAM(tex, state) TextureCube tex, SamplerState state
#define TEXTURECUBE_ARRAY_PARAM(tex, state) TextureCubeArray tex, SamplerState state
#define TEXTURE3D_PARAM(tex, state) Texture3D tex, SamplerState state
#define TEXTURE2D_SHADOW_PARAM(tex, state) Texture2D tex, SamplerComparisonState state
#define TEXTURE2D_ARGS(tex, state) tex, state
#define TEXTURE2D_ARRAY_ARGS(tex, state) tex, state
#define TEXTURECUBE_ARGS(tex, state) tex, state
#define TEXTURECUBE_ARRAY_ARGS(tex, state) tex, state
#define TEXTURE3D_ARGS(tex, state) tex, state
#define TEXTURE2D_SHADOW_ARGS(tex, state) tex, state

#define SAMPLE_TEXTURE2D(tex, state, uv) tex.Sample(state, uv)
#define SAMPLE_TEXTURE2D_LOD(tex, state, uv, lod) tex.SampleLevel(state, uv, lod)
#define SAMPLE_TEXTURE2D_BIAS(tex, state, uv, bias) tex.SampleBias(state, uv, bias)
#define SAMPLE_TEXTURE2D_GRAD(tex, state, uv, dx, dy) tex.SampleGrad(state, uv, dx, dy)
#define SAMPLE_TEXTURE2D_ARRAY(tex, state, uv, layer) tex.Sample(state, float3(uv, layer))
#define SAMPLE_TEXTURE2D_ARRAY_LOD(tex, state, uv, layer, lod) tex.SampleLevel(state, float3(uv, layer), lod)
#define SAMPLE_TEXTURE2D_ARRAY_BIAS(tex, state, uv, layer, bias) tex.SampleBias(state, float3(uv, layer), bias)
#define SAMPLE_TEXTURE2D_ARRAY_GRAD(tex, state, uv, layer, dx, dy) tex.SampleGrad(state, float3(uv, layer), dx, dy)
#define SAMPLE_TEXTURECUBE(tex, state, direction) tex.Sample(state, direction)
#define SAMPLE_TEXTURECUBE_LOD(tex, state, direction, lod) tex.SampleLevel(state, direction, lod)
#define SAMPLE_TEXTURECUBE_BIAS(tex, state, direction, bias) tex.SampleBias(state, direction, bias)
#define SAMPLE_TEXTURECUBE_ARRAY(tex, state, direction, layer) tex.Sample(state, float4(direction, layer))
#define SAMPLE_TEXTURECUBE_ARRAY_LOD(tex, state, direction, layer, lod) tex.SampleLevel(state, float4(direction, layer), lod)
#define SAMPLE_TEXTURE3D(tex, state, uvw) tex.Sample(state, uvw)
#define SAMPLE_TEXTURE3D_LOD(tex, state, uvw, lod) tex.SampleLevel(state, uvw, lod)
#define SAMPLE_TEXTURE2D_SHADOW(tex, state, coord) tex.SampleCmpLevelZero(state, (coord).xy, (coord).z)
#define SAMPLE_TEXTURECUBE_SHADOW(tex, state, coord) tex.SampleCmpLevelZero(state, (coord).xyz, (coord).w)
#define SAMPLE_DEPTH_TEXTURE(tex, state, uv) tex.Sample(state, uv).r
#define SAMPLE_DEPTH_TEXTURE_LOD(tex, state, uv, lod) tex.SampleLevel(state, uv, lod).r

#define LOAD_TEXTURE2D(tex, pixel) tex.Load(int3(pixel, 0))
#define LOAD_TEXTURE2D_LOD(tex, pixel, lod) tex.Load(int3(pixel, lod))
#define LOAD_TEXTURE2D_MSAA(tex, pixel, index) tex.Load(pixel, index)
#define LOAD_TEXTURE2D_ARRAY(tex, pixel, layer) tex.Load(int4(pixel, layer, 0))
#define LOAD_TEXTURE2D_ARRAY_LOD(tex, pixel, layer, lod) tex.Load(int4(pixel, layer, lod))
#define LOAD_TEXTURE3D(tex, cell) tex.Load(int4(cell, 0))
#define LOAD_TEXTURE3D_LOD(tex, cell, lod) tex.Load(int4(cell, lod))

#define GATHER_TEXTURE2D(tex, state, uv) tex.Gather(state, uv)
#define GATHER_RED_TEXTURE2D(tex, state, uv) tex.GatherRed(state, uv)
#define GATHER_GREEN_TEXTURE2D(tex, state, uv) tex.GatherGreen(state, uv)
#define GATHER_BLUE_TEXTURE2D(tex, state, uv) tex.GatherBlue(state, uv)
#define GATHER_ALPHA_TEXTURE2D(tex, state, uv) tex.GatherAlpha(state, uv)
