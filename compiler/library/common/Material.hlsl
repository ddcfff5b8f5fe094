// Roughness, reflectivity and the highlight that both pipelines' physically based models use.

float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToRoughness(float perceptualRoughness) { return perceptualRoughness * perceptualRoughness; }
float RoughnessToPerceptualRoughness(float roughness) { return sqrt(roughness); }
float SmoothnessToRoughness(float smoothness) { return (1 - smoothness) * (1 - smoothness); }

// GGX with a fitted product of visibility and Fresnel (Zioma, "Optimizing PBR for Mobile", SIGGRAPH 2015).
float FittedHighlight(float roughness, float nh, float lh)
{
    float squared = roughness * roughness;
    float d = nh * nh * (squared - 1) + 1.00001;
    return squared / (d * d * max(0.1, lh * lh) * (4 * roughness + 2));
}
