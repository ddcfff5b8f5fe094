// What Unity defines before every program, for Direct3D 11 on a desktop.

#define SHADER_API_D3D11 1
#define SHADER_API_DESKTOP 1
#define UNITY_VERSION 202230
#define UNITY_PBS_USE_BRDF1 1
#define UNITY_SPECCUBE_BOX_PROJECTION 1
#define UNITY_SPECCUBE_BLENDING 1
