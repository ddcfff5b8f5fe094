// The fog macros. Below target 3.0 the vertex works out the fog; from 3.0 it passes its depth on.
#include "common/Fog.hlsl"

#define UNITY_CALC_FOG_FACTOR(z) UNITY_CALC_FOG_FACTOR_RAW(UNITY_Z_0_FAR_FROM_CLIPSPACE(z))
#define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;
#define UNITY_FOG_LERP_COLOR(color, fog, visibility) color.rgb = lerp((fog).rgb, (color).rgb, saturate(visibility))

#if (defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)) && !defined(UNITY_PASS_SHADOWCASTER)
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = FogVisibility(depth)
#define UNITY_FOG_COORDS(index) float fogCoord : TEXCOORD##index;
#define UNITY_TRANSFER_FOG(output, clipPos) SHADERPORT_PASS_FOG(output.fogCoord.x, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, clipPos) SHADERPORT_PASS_FOG(output.tSpace1.y, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(output, clipPos) SHADERPORT_PASS_FOG(output.worldPos.w, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, clipPos) SHADERPORT_PASS_FOG(output.eyeVec.w, clipPos)
#define UNITY_EXTRACT_FOG(input) float _unity_fogCoord = input.fogCoord
#define UNITY_EXTRACT_FOG_FROM_TSPACE(input) float _unity_fogCoord = input.tSpace1.y
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(input) float _unity_fogCoord = input.worldPos.w
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(input) float _unity_fogCoord = input.eyeVec.w
#if SHADER_TARGET < 30
#define SHADERPORT_PASS_FOG(place, clipPos) UNITY_CALC_FOG_FACTOR((clipPos).z); place = unityFogFactor
#define UNITY_APPLY_FOG_COLOR(coord, color, fog) UNITY_FOG_LERP_COLOR(color, fog, (coord).x)
#else
#define SHADERPORT_PASS_FOG(place, clipPos) place = (clipPos).z
#define UNITY_APPLY_FOG_COLOR(coord, color, fog) \
    UNITY_CALC_FOG_FACTOR((coord).x); UNITY_FOG_LERP_COLOR(color, fog, unityFogFactor)
#endif
#else
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = 0.0
#define UNITY_FOG_COORDS(index)
#define UNITY_TRANSFER_FOG(output, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(output, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, clipPos)
#define UNITY_EXTRACT_FOG(input)
#define UNITY_EXTRACT_FOG_FROM_TSPACE(input)
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(input)
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(input)
#define UNITY_APPLY_FOG_COLOR(coord, color, fog)
#endif

// The base pass has already added the fog's colour.
#ifdef UNITY_PASS_FORWARDADD
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, fixed4(0, 0, 0, 0))
#else
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, unity_FogColor)
#endif
