// The lights that are summed per vertex.
#include "builtin/UnityCG/Transforms.cginc"
#include "common/Environment.hlsl"

// Each lane of the positions and of `falloff` belongs to one light.
float3 Shade4PointLights(
    float4 lightX, float4 lightY, float4 lightZ, float3 color0, float3 color1, float3 color2, float3 color3,
    float4 falloff, float3 position, float3 normal)
{
    float4 x = lightX - position.x;
    float4 y = lightY - position.y;
    float4 z = lightZ - position.z;
    float4 squared = max(x * x + y * y + z * z, 0.000001);
    float4 facing = max(0, (x * normal.x + y * normal.y + z * normal.z) * rsqrt(squared));
    float4 amount = facing / (1 + squared * falloff);
    return color0 * amount.x + color1 * amount.y + color2 * amount.z + color3 * amount.w;
}

float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int lightCount, bool spotLights)
{
    float3 viewPos = UnityObjectToViewPos(vertex.xyz);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
    float3 sum = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int i = 0; i < lightCount; i++)
    {
        float3 toLight = unity_LightPosition[i].xyz - viewPos * unity_LightPosition[i].w;
        float squared = max(dot(toLight, toLight), 0.000001);
        float3 direction = toLight * rsqrt(squared);
        half4 shape = unity_LightAtten[i];
        float cone = spotLights ? saturate((max(0, dot(direction, unity_SpotDirection[i].xyz)) - shape.x) * shape.y) : 1;
        sum += unity_LightColor[i].rgb * (max(0, dot(viewNormal, direction)) * cone / (1 + squared * shape.z));
    }
    return sum;
}

float3 ShadeVertexLights(float4 vertex, float3 normal) { return ShadeVertexLightsFull(vertex, normal, 4, false); }

half3 ShadeSH3Order(half4 normal)
{
    return IsGammaSpace() ? LinearToGammaSpace(SHEvalLinearL2(normal)) : SHEvalLinearL2(normal);
}

half3 ShadeSH12Order(half4 normal)
{
    return IsGammaSpace() ? LinearToGammaSpace(SHEvalLinearL0L1(normal)) : SHEvalLinearL0L1(normal);
}

struct v2f_vertex_lit
{
    float2 uv : TEXCOORD0;
    fixed4 diff : COLOR0;
    fixed4 spec : COLOR1;
};

fixed4 VertexLight(v2f_vertex_lit i, sampler2D mainTex)
{
    fixed4 texel = tex2D(mainTex, i.uv);
    return texel * i.diff + fixed4(i.spec.rgb * texel.a, 0);
}
