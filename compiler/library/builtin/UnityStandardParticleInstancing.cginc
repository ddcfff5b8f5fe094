// Instanced particles. Nothing is instanced, so a vertex keeps its own colour and uv.

#define UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED

void vertInstancingSetup() {}
void vertInstancingColor(inout fixed4 color) {}
void vertInstancingUVs(float2 uv, out float2 texcoord) { texcoord = uv; }

void vertInstancingUVs(float2 uv, out float2 texcoord, out float3 nextFrameAndBlend)
{
    texcoord = uv;
    nextFrameAndBlend = float3(uv, 0);
}
