// What both pipelines say about the platform, which is always desktop Direct3D 11.

#define UNITY_COMPILER_HLSL
#define UNITY_REVERSED_Z 1
#define UNITY_UV_STARTS_AT_TOP 1
#define UNITY_NEAR_CLIP_VALUE (1.0)

#define UNITY_BRANCH [branch]
#define UNITY_FLATTEN [flatten]
#define UNITY_UNROLL [unroll]
#define UNITY_UNROLLX(count) [unroll(count)]
#define UNITY_LOOP [loop]

// Uniforms bind by name, so the buffer that an author puts them in does not matter.
#define CBUFFER_START(name)
#define CBUFFER_END
