//! The forms that random code takes, one to a line. `Generator::fill` says what each `$` and letter stands for.

/// Names that WGSL, naga or the minifier could trip over.
pub const NAMES: &str = "a b x1 x_1 _ __x _e1 _e12_ A B Aa f32 i32 vec4f vec2 array ptr fn let var loop override \
    select mix fract textureSample value constant unused taken frame material globals position naga_div main self \
    storage function read_write private_ flat center diagnostic enable bitcast dpdx inverseSqrt VertexOutput Globals";

pub const LITERALS: &str = "0 1 2 3 -1 7 31 32 33 64 0.0 -0.0 0.5 1.0 2.0 -2.5 1e-45 1e-38 1e30 3.4028235e38 1e39 \
    1.#INF (0.0/0.0) 2147483647 -2147483648 2147483648 4294967295u 4294967296 0x80000000 1u 0u 3l 65504.0h 1e20f \
    16777217 true false";

/// These give any shape.
pub const ANY_SHAPE: &str = "($e + $e)
    ($e - $e)
    ($e * $e)
    ($e * $1)
    ($1 * $e)
    ($f / $e)
    ($f % $e)
    ($i / ($i | 1))
    ($i % ($i | 1))
    ($i << $i)
    ($i >> $i)
    ($i >> ($p = $e, (uint)$k))
    ($i & $i)
    ($i ^ $i)
    (~$i)
    (- $e)
    (+ $e)
    (!$e)
    ($e < $e)
    ($e >= $e)
    ($e == $e)
    ($e && $e)
    ($e || $e)
    ($1 ? $e : $e)
    ($e ? $e : $e)
    ($a, $e)
    ($p = $e, ($T)$k)
    (($T)$e)
    (($T)$1)
    ($p = $e)
    ($n += $e)
    ($n *= $1)
    ($n /= $f)
    ($n++)
    (--$n)
    $u($e)
    $u($e)
    $u($e)
    $w($e, $e)
    $w($e, $e)
    pow($e, $k)
    clamp($e, $e, $e)
    clamp($e, $k, $k)
    smoothstep($e, $e, $e)
    smoothstep($k, $k, $e)
    lerp($e, $e, $e)
    lerp($e, $e, $1)
    mad($e, $e, $e)
    modf($e, $p)
    frexp($e, $p)
    $c
    $c
    $c";

pub const UNARY_INTRINSICS: &str = "abs acos asfloat asin asint asuint atan ceil cos cosh countbits degrees exp exp2 \
    f16tof32 f32tof16 firstbithigh firstbitlow floor frac isfinite isinf isnan log log10 log2 radians rcp reversebits \
    round rsqrt saturate sign sin sinh sqrt tan tanh trunc";
pub const BINARY_INTRINSICS: &str = "atan2 fmod ldexp max min pow step";

/// By the number of components.
pub const VECTORS: [&str; 4] = [
    "dot($v, $v)
    length($v)
    distance($v, $v)
    any($a)
    all($a)
    determinant(($t3x3)$1)
    normalize($e)
    reflect($e, $e)
    refract($e, $e, $1)
    ($4)[$x]
    ($4).wzy[$x]
    ($v).x
    _Raw.Load($1)
    _Depth.SampleCmpLevelZero(sampler_Depth, $2, $1)
    _Row.Load($2)",
    "$T($1, $1)
    ($3).zx
    ($1).xx
    mul($3, ($t3x2)$1)
    _Raw.Load2($1)
    _Words.Load($3)
    _Words[$2]",
    "$T($2, $1)
    cross($e, $e)
    normalize($e)
    refract($e, $e, $1)
    faceforward($e, $e, $e)
    mul(($t3x3)$1, $4)
    UnityObjectToWorldNormal($e)
    _Volume.SampleLevel(sampler_linear_clamp, $3, $1)",
    "$T($1, $2, $1)
    $T(($t2x2)$1)
    ($2).yxxy
    reflect($e, $e)
    lit($1, $1, $1)
    dst($e, $e)
    D3DCOLORtoUBYTE4($e)
    mul(unity_ObjectToWorld, $e)
    tex2Dlod(_MainTex, $e)
    tex2Dgrad(_MainTex, $2, $2, $2)
    texCUBElod(_Cube, $e)
    _Layers.SampleLevel(sampler_Layers, $3, $1, int2(-8, 7))
    _Layers.Load($4, $2)
    _Layers.GatherGreen(sampler_Layers, $3)
    _Depth.GatherCmp(sampler_Depth, $2, $1)
    Fetch(_MainTex, $2)
    Inner::Either($e)
    Inner::Either(_Layers)",
];

pub const FRAGMENT_ONLY: &str = "(($T)ddx($e))
    (($T)fwidth($e))
    (($T)ddy_fine($e))
    (($T)tex2D(_MainTex, $2).x)
    (($T)tex2Dproj(_MainTex, $4).y)
    (($T)tex2Dbias(_MainTex, $4).z)
    (($T)_Layers.SampleBias(sampler_Layers, $3, $1).w)
    (($T)_Row.Sample(sampler_linear_clamp, $1, 1))";

/// Declares what the forms above read.
pub const RESOURCES: &str = "sampler2D _MainTex; samplerCUBE _Cube; ByteAddressBuffer _Raw;
    RWByteAddressBuffer _Log;
    Texture2DArray _Layers; Texture2D _Depth; Texture2D<uint2> _Words; Texture3D<half3> _Volume; Texture1D<float> _Row;
    SamplerState sampler_Layers, sampler_linear_clamp; SamplerComparisonState sampler_Depth;
    float4 Fetch(sampler2D map, float2 uv) { sampler2D same = map; return tex2Dlod(same, uv.xyxy); }
    namespace Inner {
        float4 Either(float4 x, int2 y = 3) { return x * y.xxyy; }
        float4 Either(Texture2DArray map) { return map[int3(1, 2, 3)]; }
    }";

pub const STATEMENTS: &str = "$d
    $d
    $d
    $=
    $=
    $=
    $e;
    $c;
    $n += $e;
    sincos($e, $p, $p);
    $b
    if ($1) $b
    if ($1) $b else $b
    if ($1) $b else if ($1) $b else $b
    if ($1) $r
    if ($1) $r else $r
    for (int i = 0; i < $1; i++) $l
    [unroll(3)] for (uint i = 0; $1; i += 2, $e) $l
    while (true) { if ($1) $r $l }
    for (;;) { if ($1) break; $l }
    while ($1) { if ($1) break; $l }
    do { if ($1) break; $l } while ($1);
    switch ($1) { case 0: case 1: $s break; default: $s break; case 2147483647: $r }
    switch ($1) { case 2: $T shared_by_cases = $e; $s break; case 3: shared_by_cases = $e; break; }
    switch ($1) { default: $s $r }
    switch ($1) { case 0: for ($T counter = $e; $1;) break; break; default: $p = counter; break; }
    { uint3 size; _Layers.GetDimensions(size.x, size.y, size.z); }";
pub const IN_LOOPS: &str = "if ($1) break;
    if ($1) continue;
    continue;
    break;";
pub const IN_FRAGMENTS: &str = "clip($e);
    _Log.Store2($1, $2);
    if ($1) discard;";

pub const SURFACE_OPTIONS: &str = "alpha:fade alpha:premul alphatest:_Cutoff decal:add keepalpha addshadow noshadow \
    fullforwardshadows noambient novertexlights nofog noforwardadd halfasview vertex:Move finalcolor:Tint";
pub const SURFACE_INPUTS: &str = "uv_MainTex uv2_Detail uv4_Mask worldPos worldNormal worldRefl viewDir screenPos";
