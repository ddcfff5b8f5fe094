// Hashes and noise.

// Bob Jenkins's one-at-a-time hash.
uint JenkinsHash(uint key)
{
    uint a = key + (key << 10u);
    uint b = (a ^ (a >> 6u)) * 9u;
    uint c = b ^ (b >> 11u);
    return c + (c << 15u);
}

uint JenkinsHash(uint2 key) { return JenkinsHash(key.x ^ JenkinsHash(key.y)); }
uint JenkinsHash(uint3 key) { return JenkinsHash(key.x ^ JenkinsHash(key.yz)); }
uint JenkinsHash(uint4 key) { return JenkinsHash(key.x ^ JenkinsHash(key.yzw)); }

// The low 23 bits, as a number in [0, 1).
float ConstructFloat(uint bits) { return asfloat((bits & 0x007FFFFFu) | 0x3F800000u) - 1; }

float GenerateHashedRandomFloat(uint key) { return ConstructFloat(JenkinsHash(key)); }
float GenerateHashedRandomFloat(uint2 key) { return ConstructFloat(JenkinsHash(key)); }
float GenerateHashedRandomFloat(uint3 key) { return ConstructFloat(JenkinsHash(key)); }
float GenerateHashedRandomFloat(uint4 key) { return ConstructFloat(JenkinsHash(key)); }

// Jimenez, "Next Generation Post Processing in Call of Duty: Advanced Warfare", SIGGRAPH 2014.
float InterleavedGradientNoise(float2 pixel, int frame)
{
    return frac(52.9829189 * frac(dot(pixel + frame * float2(32.665, 11.815), float2(0.06711056, 0.00583715))));
}
