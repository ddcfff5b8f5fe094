//! Beginners' mistakes, as the terminal shows them. Each is one edit to a shader that builds.

use shaderport_compiler::{Memory, Options, compile};

const UNLIT: &str = include_str!("../../../tests/shaders/unlit.shader");
const SURFACE: &str = include_str!("../../../tests/shaders/surface.shader");

fn messages(source: &str) -> String {
    let files =
        Memory::from_iter([("test.shader", source), ("Tint.cginc", "#define TINTED(color) (color * tint)\nflaot a;")]);
    compile("test.shader", &files, &Options::default()).diagnostics.render(false)
}

/// Makes each edit by itself.
#[track_caller]
fn each(source: &str, edits: &[(&str, &str)]) -> String {
    assert_eq!(messages(source), "");
    edits.iter().map(|&(old, new)| format!("# {old:?} → {new:?}\n{}", messages(&source.replace(old, new)))).collect()
}

#[test]
fn one_run_reports_them_all() {
    let source = UNLIT.replace("};", "}").replace("frag(Varyings", "frag(Varying").replace("o.uv =", "c.uv =");
    insta::assert_snapshot!(messages(&source.replace("(v.vertex);", "(v.vertex)")));
}

#[test]
fn punctuation() {
    let edits = [
        ("\"UnityCG.cginc\"", "“UnityCG.cginc”"),
        ("tex2D(_MainTex, i.uv);", "tex2D(_MainTex，i.uv)；"),
        ("i.uv);", "i.uv;"),
        ("return o;\n            }", "return o;"),
        ("SV_Target {", "SV_Target"),
        ("(appdata_base v) {", "(appdata_base v); {"),
        ("return color *", "#define HALF 0.5;\nreturn HALF *"),
    ];
    insta::assert_snapshot!(each(UNLIT, &edits));
}

#[test]
fn names() {
    let edits = [
        ("fixed4 _Color;", ""),
        ("float4 _MainTex_ST;", ""),
        ("#include \"UnityCG.cginc\"", ""),
        ("TEXCOORD0;", "TEXCOORD0; SHADOW_COORDS(1)"),
        ("v.texcoord", "v.uv"),
        ("fragment frag", "fragment farg"),
        ("color * _Color;", "Dim(color); }\nfixed4 Dim(fixed4 color) { return color / 2;"),
        ("return color * _Color;", "#include \"Missing.cginc\""),
        ("return color * _Color;", "#include \"Tint.cginc\"\nreturn TINTED(color);"),
    ];
    insta::assert_snapshot!(each(UNLIT, &edits));
}

#[test]
fn glsl_habits() {
    let edits = [
        ("fixed4 color = tex2D", "vec4 color = vec4(1); _Color = texture2D"),
        ("color * _Color", "mix(color, _Color, fract(iTime))"),
        ("fixed4 color", "highp fixed4 color"),
        ("color * _Color", "float4(1)"),
        ("UnityObjectToClipPos(v.vertex)", "UNITY_MATRIX_MVP * v.vertex"),
    ];
    insta::assert_snapshot!(each(UNLIT, &edits));
}

#[test]
fn surface_shaders() {
    let edits = [
        ("inout ", ""),
        ("Input IN, inout SurfaceOutput o", "inout SurfaceOutput o, Input IN, float a"),
        ("Lambert", "Standard"),
        ("Lambert", "Lambret"),
        ("struct Input { float2 uv_MainTex; };", ""),
        ("o.Albedo", "o.Metallic"),
        ("uv_MainTex", "uv_Maintex"),
        ("uv_MainTex", "texcoord"),
    ];
    insta::assert_snapshot!(each(SURFACE, &edits));
}
