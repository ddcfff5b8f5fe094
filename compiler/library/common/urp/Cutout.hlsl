// The alpha test of passes that write no colour. It reads the material of whoever includes them.

#ifdef _ALPHATEST_ON
#define SHADERPORT_CUTOUT_UV(uv) TRANSFORM_TEX(uv, _BaseMap)
#define SHADERPORT_CUT_OUT(uv) Alpha(SampleAlbedoAlpha(uv, _BaseMap, sampler_BaseMap).a, _BaseColor, _Cutoff)
#else
#define SHADERPORT_CUTOUT_UV(uv) uv
#define SHADERPORT_CUT_OUT(uv)
#endif
