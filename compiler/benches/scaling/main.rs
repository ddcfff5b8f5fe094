//! Shows how time and memory grow with ten times as much of one thing, all of which reaches the output.

#[path = "../common/mod.rs"]
mod common;
mod memory;

use common::median_seconds;
use shaderport_compiler::{Options, Variants, compile_source};

/// A name, the smaller count, and the shader for a count.
type Kind = (&'static str, usize, fn(usize) -> String);

const KINDS: [Kind; 6] = [
    ("functions", 400, |count| {
        let functions = each(count, |i| format!("float4 f{i}(float4 v) {{ return sin(v * {i}.5) + v.yzwx; }}"));
        shader("", &pass(&functions, &each(count, |i| format!("c = f{i}(c);"))))
    }),
    ("statements", 2000, |count| {
        shader("", &pass("", &each(count, |i| format!("float4 v{i} = c * {i}.5; if (v{i}.x > 1) c.xy += v{i}.zw;"))))
    }),
    ("macros", 1000, |count| {
        let macros = each(count, |i| format!("#define M{i}(x) (x * {i}.5 + x.wzyx)"));
        shader("", &pass(&macros, &each(count, |i| format!("c = M{i}(c);"))))
    }),
    ("properties", 100, |count| {
        let properties = each(count, |i| format!("_P{i} (\"P\", Float) = {i}"));
        shader(&properties, &pass(&each(count, |i| format!("float _P{i};")), &each(count, |i| format!("c *= _P{i};"))))
    }),
    ("passes", 20, |count| shader("", &each(count, |i| pass("", &format!("c += {i};"))))),
    ("variants", 100, |count| {
        let sets = format!(
            "#pragma multi_compile{}\n#pragma multi_compile A0 A1 A2 A3 A4 A5 A6 A7 A8 A9",
            each(count / 10, |i| format!(" B{i}")).replace('\n', "")
        );
        let uses = each(10, |i| format!("#ifdef A{i}\nc += {i};\n#endif\n#ifdef B{i}\nc *= {i};\n#endif"));
        shader("", &pass(&sets, &uses))
    }),
];

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn shader(properties: &str, passes: &str) -> String {
    format!("Shader \"Scaling\" {{ Properties {{ {properties} }} SubShader {{ {passes} }} }}")
}

fn pass(top: &str, body: &str) -> String {
    format!(
        "Pass {{ CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n{top}
        float4 vert(float4 v : POSITION) : SV_POSITION {{ return UnityObjectToClipPos(v); }}
        float4 frag(float4 p : SV_POSITION) : SV_Target {{ float4 c = p;\n{body} return c; }}\nENDCG }}"
    )
}

fn main() {
    let options = Options { variants: Variants::All, ..Options::default() };
    println!("ten times as many:");
    for (name, count, make) in KINDS {
        let [small, large] = [count, 10 * count].map(|count| {
            let source = make(count);
            let compile = || {
                let compilation = compile_source("scaling.shader", &source, &options);
                assert!(compilation.shader.is_some(), "{}", compilation.diagnostics.render(false));
            };
            (median_seconds(9, compile), memory::peak_bytes(compile))
        });
        let (time, memory) = (large.0 / small.0, large.1 / small.1);
        println!(
            "  {name} ({count} to {}): {time:.1}x the time, {memory:.1}x the memory ({:.1} ms)",
            10 * count,
            large.0 * 1e3
        );
    }
}
