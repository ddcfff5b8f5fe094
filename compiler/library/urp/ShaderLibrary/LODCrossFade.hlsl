// Fading between levels of detail, which no object is doing.

void LODFadeCrossFade(float4 positionCS) {}
