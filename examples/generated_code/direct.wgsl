// The four shaders as they would be written in WGSL in the first place. Three are samples, and the benchmark refuses
// to run until a change to one of those is made here too.

struct Uniforms {
    view_projection: mat4x4f,
    model: mat4x4f,
    normal_matrix: mat4x4f,
    eye: vec3f,
    time: f32,
    to_light: vec4f,
    light: vec4f,
    ambient: vec4f,
    // Linear ambient light is a + b y + c y² of the normal.
    ambient_terms: mat3x4f,
    tiling: vec4f,
    color: vec4f,
    // How the reflection's texels are decoded.
    sky_decode: vec4f,
    // The shader's numbers, in the order of its properties.
    numbers: vec4f,
}

@group(0) @binding(0) var<uniform> u: Uniforms;
@group(0) @binding(1) var first: texture_2d<f32>;
@group(0) @binding(2) var second: texture_2d<f32>;
@group(0) @binding(3) var sky: texture_cube<f32>;
@group(0) @binding(4) var bilinear: sampler;

const PI = 3.14159265;

struct Plain {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn fire_vertex(@location(0) position: vec4f, @location(2) uv: vec2f) -> Plain {
    return Plain(u.view_projection * (u.model * position), uv);
}

@fragment
fn fire_fragment(in: Plain) -> @location(0) vec4f {
    let rise = u.time * u.numbers.y;
    let swirl = textureSample(second, bilinear, in.uv * vec2(0.6, 0.5) - vec2(0, rise * 0.7)).r - 0.5;
    let bent = vec2(in.uv.x + swirl * u.numbers.z * (in.uv.y + 0.1), in.uv.y);
    let tongues = textureSample(second, bilinear, bent * vec2(1.1, 0.45) - vec2(0.3, rise)).r;
    let shape = textureSample(first, bilinear, saturate(bent)).r;
    let heat = saturate(shape * (0.5 + tongues) - (1 - tongues) * (0.2 + 0.3 * in.uv.y));
    let glow = 1 - smoothstep(0, 0.5, length((in.uv - vec2(0.5, 0.4)) * vec2(1, 1.2)));
    return vec4(1 - exp(-u.color.rgb * (u.numbers.x * heat * (1 + 2 * heat) + 0.9 * glow * glow)), 1);
}

struct Shaded {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) normal: vec3f,
    @location(2) world: vec3f,
}

fn shaded(position: vec3f, normal: vec3f, uv: vec2f) -> Shaded {
    let world = u.model * vec4(position, 1);
    return Shaded(u.view_projection * world, uv, normalize((u.normal_matrix * vec4(normal, 0)).xyz), world.xyz);
}

@vertex
fn hologram_vertex(@location(0) position: vec3f, @location(1) normal: vec3f, @location(2) uv: vec2f) -> Shaded {
    return shaded(position, normal, uv * u.tiling.xy + u.tiling.zw);
}

@fragment
fn hologram_fragment(in: Shaded) -> @location(0) vec4f {
    let rim = pow(1 - saturate(dot(normalize(u.eye - in.world), in.normal)), u.numbers.x);
    let height = in.world.y - u.time * u.numbers.z;
    let lines = 0.65 + 0.35 * sin(height * u.numbers.y * 2 * PI);
    let cell = abs(fract(in.uv * vec2(24, 12)) - 0.5);
    let grid = smoothstep(0.47, 0.5, max(cell.x, cell.y));
    let land = textureSample(first, bilinear, in.uv).r;
    let detail = 0.18 + 0.6 * land + 2 * land * (1 - land) + 0.25 * grid + 0.5 * pow(fract(height), 12);
    let light = detail * lines + 1.5 * rim;
    return vec4(u.color.rgb + 0.3 * light * light, saturate(light));
}

fn wave(uv: vec2f) -> f32 {
    let phase = (uv.x + 0.3 * uv.y) * u.numbers.y - u.time * u.numbers.z;
    return u.numbers.x * sqrt(uv.x) * smoothstep(0, 0.2, uv.x) * (sin(phase) + 0.25 * sin(2.3 * phase - 6 * uv.y));
}

@vertex
fn flag_vertex(@location(0) position: vec3f, @location(1) normal: vec3f, @location(2) uv: vec2f) -> Shaded {
    let here = wave(uv);
    let slope = (vec2(wave(uv + vec2(0.01, 0)), wave(uv + vec2(0, 0.01))) - here) * 100;
    return shaded(position + vec3(0, 0.25 * here - 0.1 * uv.x * uv.x, here), normal + vec3(slope, 0), uv);
}

@fragment
fn flag_fragment(@location(0) uv: vec2f, @location(1) normal: vec3f) -> @location(0) vec4f {
    let lit = 0.5 + 0.5 * dot(normalize(normal), u.to_light.xyz);
    return vec4(textureSample(first, bilinear, uv).rgb * (u.light.rgb * (lit * lit) + u.ambient.rgb), 1);
}

struct Bumped {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) normal: vec3f,
    @location(2) world: vec3f,
    @location(3) tangent: vec3f,
    @location(4) bitangent: vec3f,
}

@vertex
fn standard_vertex(
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(4) tangent: vec4f,
) -> Bumped {
    let point = shaded(position, normal, uv * u.tiling.xy + u.tiling.zw);
    let along = normalize((u.model * vec4(tangent.xyz, 0)).xyz);
    return Bumped(point.clip, point.uv, point.normal, point.world, along, cross(point.normal, along) * tangent.w);
}

fn schlick(cosine: f32) -> f32 {
    let x = 1 - cosine;
    let squared = x * x;
    return squared * squared * x;
}

@fragment
fn standard_fragment(in: Bumped) -> @location(0) vec4f {
    let albedo = textureSample(first, bilinear, in.uv).rgb * u.color.rgb;
    let packed = textureSample(second, bilinear, in.uv);
    let bump = vec2(packed.r * packed.a, packed.g) * 2 - 1;
    let n = normalize(in.tangent * bump.x + in.bitangent * bump.y + in.normal * sqrt(1 - saturate(dot(bump, bump))));
    let v = normalize(u.eye - in.world);
    let sum = u.to_light.xyz + v;
    let h = sum * inverseSqrt(max(0.001, dot(sum, sum)));
    let nl = saturate(dot(n, u.to_light.xyz));
    let nv = abs(dot(n, v));
    let nh = saturate(dot(n, h));
    let lh = saturate(dot(u.to_light.xyz, h));

    let p = 1 - u.numbers.x;
    let a = max(p * p, 0.002);
    let f0 = mix(vec3(0.2209163), albedo, u.numbers.y);
    let absorbed = 0.7790837 * (1 - u.numbers.y);
    let retro = 2 * p * lh * lh - 0.5;
    let diffuse = nl * (1 + retro * schlick(nl)) * (1 + retro * schlick(nv));
    let d = nh * nh * (a * a - 1) + 1;
    let g = 0.5 / (nl * mix(nv, 1, a) + nv * mix(nl, 1, a) + 1e-5);
    let specular = select(0, nl * sqrt(max(1e-4, g * a * a / (d * d + 1e-7))), any(f0 != vec3(0)));

    let linear = max((u.ambient_terms * vec3(1, n.y, n.y * n.y)).rgb, vec3(0));
    let ambient = max(1.055 * pow(linear, vec3(1 / 2.4)) - 0.055, vec3(0));
    let texel = textureSampleLevel(sky, bilinear, reflect(-v, n), 6 * p * (1.7 - 0.7 * p));
    let reflection = texel.rgb * (u.sky_decode.x * (1 + u.sky_decode.w * (texel.a - 1)));
    let grazing = saturate(u.numbers.x + 1 - absorbed);
    let color = albedo * absorbed * (ambient + u.light.rgb * diffuse)
        + u.light.rgb * specular * mix(f0, vec3(1), schlick(lh))
        + (1 - 0.28 * a * p) * reflection * mix(f0, vec3(grazing), schlick(nv));
    return vec4(color, 1);
}
