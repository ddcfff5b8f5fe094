// The renderer's own passes. `Frame`, `Light` and `Object` are put in front of this text. Matrices lie row by row, so
// a vector goes on their left.

struct Globals {
    // For `copy`: 1 to turn the picture over; 1 to encode as sRGB or -1 to decode; the least alpha.
    _Options: vec4f,
    _MainTex_ST: vec4f,
    _Color: vec4f,
    _Cutoff: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<uniform> light: Light;
@group(0) @binding(2) var _CameraDepthTexture: texture_2d<f32>;
@group(0) @binding(3) var _MainLightShadowmapTexture: texture_depth_2d;
@group(0) @binding(4) var shadow_sampler: sampler_comparison;
@group(1) @binding(1) var<uniform> globals: Globals;
@group(1) @binding(2) var _MainTex: texture_2d<f32>;
@group(1) @binding(3) var main_sampler: sampler;
@group(2) @binding(0) var<uniform> object: Object;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(vec2(index & 2, (index << 1) & 2));
    return Corner(vec4(uv * vec2(2, -2) + vec2(-1, 1), 0, 1), uv);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4f {
    let options = globals._Options;
    let texel = textureSample(_MainTex, main_sampler, vec2(corner.uv.x, abs(options.x - corner.uv.y)));
    var color = max(texel.rgb, vec3(0));
    if options.y > 0 {
        color = select(1.055 * pow(color, vec3(1 / 2.4)) - 0.055, color * 12.92, color <= vec3(0.0031308));
    } else if options.y < 0 {
        color = select(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, color <= vec3(0.04045));
    }
    return vec4(color, max(texel.a, options.z));
}

@fragment
fn collect_shadows(corner: Corner) -> @location(0) vec4f {
    let depth = textureLoad(_CameraDepthTexture, vec2i(corner.position.xy), 0).r;
    let world = vec4(corner.uv * vec2(2, -2) + vec2(-1, 1), depth, 1) * frame.unity_MatrixInvVP;
    let coord = (vec4(world.xyz / world.w, 1) * light.unity_WorldToShadow[0]).xyz;
    if depth == 0 || any(abs(coord - 0.5) > vec3(0.5)) {
        return vec4(1);
    }
    let radius = i32(light._MainLightShadowParams.y);
    var lit = 0.0;
    for (var y = -radius; y <= radius; y++) {
        for (var x = -radius; x <= radius; x++) {
            let uv = coord.xy + vec2f(vec2(x, y)) * light._MainLightShadowmapSize.xy;
            lit += textureSampleCompareLevel(_MainLightShadowmapTexture, shadow_sampler, uv, coord.z);
        }
    }
    return vec4(mix(light._LightShadowData.x, 1, lit / f32(1 + 8 * radius)));
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) normal: vec3f,
    @location(2) depth: f32,
}

@vertex
fn place(@location(0) position: vec4f, @location(1) normal: vec3f, @location(2) uv: vec2f) -> Point {
    let world = position * object.unity_ObjectToWorld;
    let world_normal = (object.unity_WorldToObject * vec4(normal, 0)).xyz;
    return Point(
        world * frame.unity_MatrixVP,
        uv * globals._MainTex_ST.xy + globals._MainTex_ST.zw,
        (vec4(normalize(world_normal), 0) * frame.unity_MatrixV).xyz,
        -(world * frame.unity_MatrixV).z * frame._ProjectionParams.w,
    );
}

// As `DecodeDepthNormal` reads it: the view normal in stereographic projection, then linear depth in two bytes.
@fragment
fn depth_normals(point: Point) -> @location(0) vec4f {
    if textureSample(_MainTex, main_sampler, point.uv).a * globals._Color.a < globals._Cutoff {
        discard;
    }
    let normal = normalize(point.normal);
    let digits = fract(vec2(1, 255) * point.depth);
    return vec4(normal.xy / (normal.z + 1) / 1.7777 * 0.5 + 0.5, digits.x - digits.y / 255, digits.y);
}
