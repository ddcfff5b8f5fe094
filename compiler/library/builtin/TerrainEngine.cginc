// Wind for trees and grass. A scene has no terrain, so trees stand at full size, and the wind is whatever its globals say.
#include "builtin/UnityCG.cginc"

#define TERRAIN_ENGINE_INCLUDED

fixed4 _WavingTint;
float4 _WaveAndDistance;
float4 _CameraPosition;
float3 _CameraRight;
float3 _CameraUp;
float4 _Wind;
static const fixed4 _TreeInstanceColor = 1;
static const float4 _TreeInstanceScale = 1;
static const float _SquashAmount = 1;

struct appdata_tree
{
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    fixed4 color : COLOR;
    float4 texcoord : TEXCOORD0;
};

// The argument is in turns, counted from half a turn.
void FastSinCos(float4 turns, out float4 sine, out float4 cosine) { sincos((turns - 0.5) * UNITY_TWO_PI, sine, cosine); }

float4 SmoothCurve(float4 x) { return smoothstep(0, 1, x); }
float4 TriangleWave(float4 x) { return 1 - abs(frac(x) * 2 - 1); }
float4 SmoothTriangleWave(float4 x) { return SmoothCurve(TriangleWave(x)); }

float4 Squash(float4 position) { return float4(position.xyz, 1); }
void TerrainAnimateTree(inout float4 position, float bend) { position = Squash(position); }

// Sousa, "Vegetation Procedural Animation and Shading in Crysis", GPU Gems 3. `motion` is the branch's phase, then how
// much the edge flutters, the trunk bends and the branch bends.
float4 AnimateVertex(float4 position, float3 normal, float4 motion)
{
    float branchPhase = motion.x + dot(unity_ObjectToWorld._m03_m13_m23, 1);
    float2 phases = _Time.y + float2(dot(position.xyz, motion.y + branchPhase), branchPhase);
    float4 waves = SmoothTriangleWave(frac(phases.xxyy * float4(1.975, 0.793, 0.375, 0.193)) * 2 - 1);
    float flutter = waves.x + waves.y;
    float sway = (waves.z + waves.w) * motion.w;
    float3 detail = float3(normal.x * motion.y * flutter * 0.1, sway * 0.3, normal.z * motion.y * flutter * 0.1);
    return float4(position.xyz + (detail + _Wind.xyz * sway) * _Wind.w + _Wind.xyz * motion.z, position.w);
}

// Moves a blade of grass, and returns its colour with the fade by distance in alpha. `_WaveAndDistance` is (time,
// wave size, wind, the squared distance at which grass ends).
fixed4 TerrainWaveGrass(inout float4 vertex, float amount, fixed4 color)
{
    float4 turns = (vertex.x * float4(0.012, 0.02, 0.06, 0.024) + vertex.z * float4(0.006, 0.02, 0.02, 0.05))
        * _WaveAndDistance.y + _WaveAndDistance.x * float4(1.2, 2, 1.6, 4.8);
    float4 waves = pow(sin(turns * UNITY_TWO_PI), 4);
    float2 push = float2(dot(waves, float4(0.012, 0.02, -0.06, 0.048)), dot(waves, float4(0.006, 0.02, -0.02, 0.1)));
    vertex.xz -= push * amount * _WaveAndDistance.z;
    float3 offset = vertex.xyz - _CameraPosition.xyz;
    float fade = saturate(2 * (_WaveAndDistance.w - dot(offset, offset)) * _CameraPosition.w);
    float gust = 0.7 * dot(waves, normalize(float4(1, 1, 0.4, 0.2)));
    return fixed4(color.rgb * lerp(1, 2 * _WavingTint.rgb, gust), fade);
}

void TerrainBillboardGrass(inout float4 position, float2 offset) { position.xyz += offset.x * _CameraRight + offset.y * _CameraUp; }
void WavingGrassVert(inout appdata_full v) { v.color = TerrainWaveGrass(v.vertex, v.color.a * _WaveAndDistance.z, v.color); }

void WavingGrassBillboardVert(inout appdata_full v)
{
    TerrainBillboardGrass(v.vertex, v.tangent.xy);
    v.color = TerrainWaveGrass(v.vertex, v.tangent.y, v.color);
}

// Turns a leaf to the camera, unless its tangent's w is 1 or -1.
void ExpandBillboard(float4x4 view, inout float4 position, inout float3 normal, inout float4 tangent)
{
    float facing = 1 - abs(tangent.w);
    position += mul(float4(normal.xy, 0, 0), view) * facing;
    tangent = lerp(tangent, float4(normalize(mul(float4(tangent.xyz, 0), view).xyz), -1), facing);
    normal = lerp(normal, normalize(mul(float4(normal, 0), view).xyz), facing);
}
