// Samplers whose names give their state.

SamplerState sampler_PointClamp;
SamplerState sampler_LinearClamp;
SamplerState sampler_TrilinearClamp;
SamplerState sampler_PointRepeat;
SamplerState sampler_LinearRepeat;
SamplerState sampler_TrilinearRepeat;
