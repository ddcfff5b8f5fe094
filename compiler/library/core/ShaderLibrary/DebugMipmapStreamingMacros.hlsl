// Texture streaming's debug variables, which are left out.

#define UNITY_TEXTURE_STREAMING_DEBUG_VARS
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(tex)
