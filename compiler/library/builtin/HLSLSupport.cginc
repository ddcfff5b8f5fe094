// The platform's facts, and macros that declare and sample textures. Every `CGPROGRAM` includes it.
#include "common/Platform.hlsl"

#define HLSL_SUPPORT_INCLUDED

#define UNITY_ATTEN_CHANNEL r
#define UNITY_CAN_COMPILE_TESSELLATION 1
#define UNITY_FASTOPT [fastopt]
#define UNITY_VPOS_TYPE float4
#define UNITY_POSITION(name) float4 name : SV_POSITION
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
#define UNITY_PROJ_COORD(coord) coord
#define UNITY_CAN_READ_POSITION_IN_FRAGMENT_PROGRAM 1
#define UNITY_SEPARATE_TEXTURE_SAMPLER
#define SHADOWS_NATIVE
#define SHADOWS_CUBE_IN_DEPTH_TEX

// These were once keywords, and Shader Forge's lighting still depends on the first.
#ifndef LIGHTMAP_ON
#define LIGHTMAP_OFF 1
#endif
#ifndef DIRLIGHTMAP_COMBINED
#define DIRLIGHTMAP_OFF 1
#endif
#ifndef DYNAMICLIGHTMAP_ON
#define DYNAMICLIGHTMAP_OFF 1
#endif

#define sampler1D_half sampler1D
#define sampler1D_float sampler1D
#define sampler2D_half sampler2D
#define sampler2D_float sampler2D
#define sampler3D_half sampler3D
#define sampler3D_float sampler3D
#define samplerCUBE_half samplerCUBE
#define samplerCUBE_float samplerCUBE
#define Texture2D_half Texture2D
#define Texture2D_float Texture2D
#define Texture2DArray_half Texture2DArray
#define Texture2DArray_float Texture2DArray
#define Texture3D_half Texture3D
#define Texture3D_float Texture3D
#define TextureCube_half TextureCube
#define TextureCube_float TextureCube
#define samplerRECT sampler2D
#define texRECT tex2D
#define texRECTlod tex2Dlod
#define texRECTbias tex2Dbias
#define texRECTproj tex2Dproj

#define UNITY_DECLARE_TEX2D(tex) Texture2D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2D_HALF(tex) Texture2D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2D_FLOAT(tex) Texture2D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER(tex) Texture2D tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF(tex) Texture2D tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT(tex) Texture2D tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER_INT(tex) Texture2D<int4> tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER_UINT(tex) Texture2D<uint4> tex
#define UNITY_SAMPLE_TEX2D(tex, coord) tex.Sample(sampler##tex, coord)
#define UNITY_SAMPLE_TEX2D_LOD(tex, coord, lod) tex.SampleLevel(sampler##tex, coord, lod)
#define UNITY_SAMPLE_TEX2D_GRAD(tex, coord, dx, dy) tex.SampleGrad(sampler##tex, coord, dx, dy)
#define UNITY_SAMPLE_TEX2D_SAMPLER(tex, owner, coord) tex.Sample(sampler##owner, coord)
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(tex, owner, coord, lod) tex.SampleLevel(sampler##owner, coord, lod)

#define UNITY_DECLARE_TEXCUBE(tex) TextureCube tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(tex) TextureCube tex
#define UNITY_ARGS_TEXCUBE(tex) TextureCube tex, SamplerState sampler##tex
#define UNITY_ARGS_TEXCUBE_NOSAMPLER(tex) TextureCube tex
#define UNITY_PASS_TEXCUBE_NOSAMPLER(tex) tex
#define UNITY_PASS_TEXCUBE(tex) tex, sampler##tex
#define UNITY_PASS_TEXCUBE_SAMPLER(tex, owner) tex, sampler##owner
#define UNITY_PASS_TEXCUBE_SAMPLER_LOD(tex, owner, lod) tex, sampler##owner, lod
#define UNITY_SAMPLE_TEXCUBE(tex, coord) tex.Sample(sampler##tex, coord)
#define UNITY_SAMPLE_TEXCUBE_LOD(tex, coord, lod) tex.SampleLevel(sampler##tex, coord, lod)
#define UNITY_SAMPLE_TEXCUBE_SAMPLER(tex, owner, coord) tex.Sample(sampler##owner, coord)
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD(tex, owner, coord, lod) tex.SampleLevel(sampler##owner, coord, lod)

#define UNITY_DECLARE_TEX3D(tex) Texture3D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX3D_HALF(tex) Texture3D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX3D_FLOAT(tex) Texture3D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX3D_NOSAMPLER(tex) Texture3D tex
#define UNITY_SAMPLE_TEX3D(tex, coord) tex.Sample(sampler##tex, coord)
#define UNITY_SAMPLE_TEX3D_LOD(tex, coord, lod) tex.SampleLevel(sampler##tex, coord, lod)
#define UNITY_SAMPLE_TEX3D_SAMPLER(tex, owner, coord) tex.Sample(sampler##owner, coord)
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD(tex, owner, coord, lod) tex.SampleLevel(sampler##owner, coord, lod)

#define UNITY_DECLARE_TEX2DARRAY(tex) Texture2DArray tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(tex) Texture2DArray tex
#define UNITY_ARGS_TEX2DARRAY(tex) Texture2DArray tex, SamplerState sampler##tex
#define UNITY_ARGS_TEX2DARRAY_NOSAMPLER(tex) Texture2DArray tex
#define UNITY_PASS_TEX2DARRAY_NOSAMPLER(tex) tex
#define UNITY_PASS_TEX2DARRAY(tex) tex, sampler##tex
#define UNITY_SAMPLE_TEX2DARRAY(tex, coord) tex.Sample(sampler##tex, coord)
#define UNITY_SAMPLE_TEX2DARRAY_LOD(tex, coord, lod) tex.SampleLevel(sampler##tex, coord, lod)
#define UNITY_SAMPLE_TEX2DARRAY_GRAD(tex, coord, dx, dy) tex.SampleGrad(sampler##tex, coord, dx, dy)
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER(tex, owner, coord) tex.Sample(sampler##owner, coord)
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD(tex, owner, coord, lod) tex.SampleLevel(sampler##owner, coord, lod)

#define UNITY_DECLARE_TEXCUBEARRAY(tex) TextureCubeArray tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEXCUBEARRAY_NOSAMPLER(tex) TextureCubeArray tex
#define UNITY_ARGS_TEXCUBEARRAY(tex) TextureCubeArray tex, SamplerState sampler##tex
#define UNITY_ARGS_TEXCUBEARRAY_NOSAMPLER(tex) TextureCubeArray tex
#define UNITY_PASS_TEXCUBEARRAY_NOSAMPLER(tex) tex
#define UNITY_PASS_TEXCUBEARRAY(tex) tex, sampler##tex
#define UNITY_SAMPLE_TEXCUBEARRAY(tex, coord) tex.Sample(sampler##tex, coord)
#define UNITY_SAMPLE_TEXCUBEARRAY_LOD(tex, coord, lod) tex.SampleLevel(sampler##tex, coord, lod)
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER(tex, owner, coord) tex.Sample(sampler##owner, coord)
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER_LOD(tex, owner, coord, lod) tex.SampleLevel(sampler##owner, coord, lod)

#define UNITY_DECLARE_DEPTH_TEXTURE(tex) sampler2D tex
#define UNITY_DECLARE_DEPTH_TEXTURE_MS(tex) Texture2DMS<float> tex
#define UNITY_SAMPLE_DEPTH(texel) (texel).r
#define SAMPLE_DEPTH_TEXTURE(tex, uv) (tex2D(tex, uv).r)
#define SAMPLE_DEPTH_TEXTURE_PROJ(tex, uv) (tex2Dproj(tex, uv).r)
#define SAMPLE_DEPTH_TEXTURE_LOD(tex, uv) (tex2Dlod(tex, uv).r)
#define SAMPLE_DEPTH_CUBE_TEXTURE(tex, uv) (texCUBE(tex, uv).r)
#define SAMPLE_RAW_DEPTH_TEXTURE(tex, uv) (tex2D(tex, uv))
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(tex, uv) (tex2Dproj(tex, uv))
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(tex, uv) (tex2Dlod(tex, uv))

#define UNITY_DECLARE_SCREENSPACE_TEXTURE(tex) sampler2D tex;
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(tex, uv) tex2D(tex, uv)
#define UNITY_DECLARE_SCREENSPACE_SHADOWMAP(tex) sampler2D tex
#define UNITY_SAMPLE_SCREEN_SHADOW(tex, uv) tex2Dproj(tex, uv).r

#define UNITY_DECLARE_SHADOWMAP(tex) Texture2D tex; SamplerComparisonState sampler##tex
#define UNITY_DECLARE_TEXCUBE_SHADOWMAP(tex) TextureCube tex; SamplerComparisonState sampler##tex
#define UNITY_SAMPLE_SHADOW(tex, coord) tex.SampleCmpLevelZero(sampler##tex, (coord).xy, (coord).z)
#define UNITY_SAMPLE_SHADOW_PROJ(tex, coord) UNITY_SAMPLE_SHADOW(tex, (coord).xyz / (coord).w)
#define UNITY_SAMPLE_TEXCUBE_SHADOW(tex, coord) tex.SampleCmpLevelZero(sampler##tex, (coord).xyz, (coord).w)

#define UNITY_ALPHA_CHANNEL a
#define UNITY_SAMPLE_1CHANNEL(tex, uv) tex2D(tex, uv).a

#define UNITY_domain domain
#define UNITY_partitioning partitioning
#define UNITY_outputtopology outputtopology
#define UNITY_patchconstantfunc patchconstantfunc
#define UNITY_outputcontrolpoints outputcontrolpoints
