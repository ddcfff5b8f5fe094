// Everything that an unlit shader needs: transforms, textures, fog and the engine's uniforms.
#include "core/ShaderLibrary/DebugMipmapStreamingMacros.hlsl"
#include "core/ShaderLibrary/GlobalSamplers.hlsl"
#include "core/ShaderLibrary/Packing.hlsl"
#include "urp/ShaderLibrary/ShaderVariablesFunctions.hlsl"

#define UNIVERSAL_PIPELINE_CORE_INCLUDED

// The version that goes with Unity 2022.3.
#define SHADER_LIBRARY_VERSION_MAJOR 14
#define SHADER_LIBRARY_VERSION_MINOR 0
#define SHADERPORT_VERSION(major, minor) (1400 - (major) * 100 - (minor))
#define VERSION_GREATER_EQUAL(major, minor) (SHADERPORT_VERSION(major, minor) >= 0)
#define VERSION_LOWER(major, minor) (SHADERPORT_VERSION(major, minor) < 0)
#define VERSION_EQUAL(major, minor) (SHADERPORT_VERSION(major, minor) == 0)

#define SHADER_HINT_NICE_QUALITY 1
#define _FOG_FRAGMENT 1
#define BUMP_SCALE_NOT_SUPPORTED 0

// Screen textures, of which there is one for one eye.
#define SLICE_ARRAY_INDEX 0
#define TEXTURE2D_X(tex) Texture2D tex
#define TEXTURE2D_X_HALF(tex) Texture2D tex
#define TEXTURE2D_X_FLOAT(tex) Texture2D tex
#define TEXTURE2D_X_PARAM(tex, state) Texture2D tex, SamplerState state
#define TEXTURE2D_X_ARGS(tex, state) tex, state
#define SAMPLE_TEXTURE2D_X(tex, state, uv) tex.Sample(state, uv)
#define SAMPLE_TEXTURE2D_X_LOD(tex, state, uv, lod) tex.SampleLevel(state, uv, lod)
#define LOAD_TEXTURE2D_X(tex, pixel) LOAD_TEXTURE2D(tex, pixel)
#define LOAD_TEXTURE2D_X_LOD(tex, pixel, lod) LOAD_TEXTURE2D_LOD(tex, pixel, lod)
#define GATHER_TEXTURE2D_X(tex, state, uv) tex.Gather(state, uv)
#define GATHER_RED_TEXTURE2D_X(tex, state, uv) tex.GatherRed(state, uv)
#define UnityStereoTransformScreenSpaceTex(uv) uv

#define SETUP_DEBUG_TEXTURE_DATA(...)
