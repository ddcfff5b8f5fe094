//! Everything around a program: files, properties, state, passes, variants and diagnostics.

mod any_input;
mod diagnostics;
mod encodings;
mod includes;
mod passes;
mod properties;
mod state;
mod variants;

use shaderport_compiler::manifest::{DrawPass, Shader};
use shaderport_compiler::{Compilation, Memory, Options, compile};

const MAIN: &str = "project/Assets/Shaders/main.shader";

/// A program whose fragments are `RESULT`, or else white, with `head` before it.
fn program(head: &str) -> String {
    format!(
        "CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        {head}
        #ifndef RESULT
        #define RESULT 1
        #endif
        float4 vert(float4 position : POSITION) : SV_Position {{ return position; }}
        float4 frag() : SV_Target {{ return RESULT; }}
        ENDCG"
    )
}

fn pass(commands: &str, head: &str) -> String {
    format!("Pass {{ {commands}\n{} }}", program(head))
}

fn shader(name: &str, body: &str) -> String {
    format!("Shader \"{name}\" {{\n{body}\n}}")
}

/// Compiles a shader with this body, in a project that holds `others` too.
fn compile_in(body: &str, others: &[(&str, &str)], options: &Options) -> Compilation {
    let mut files = Memory::from_iter(others.iter().copied());
    files.insert(MAIN, shader("Main", body));
    compile(MAIN, &files, options)
}

fn compile_body(body: &str) -> Compilation {
    compile_in(body, &[], &Options::default())
}

#[track_caller]
fn built(compilation: Compilation) -> Shader {
    assert!(compilation.diagnostics.is_empty(), "{}", compilation.diagnostics.render(false));
    compilation.shader.unwrap()
}

#[track_caller]
fn build(body: &str) -> Shader {
    built(compile_body(body))
}

fn draws(shader: &Shader) -> Vec<&DrawPass> {
    shader.manifest.draw_passes().collect()
}

fn messages(compilation: &Compilation) -> Vec<&str> {
    compilation.diagnostics.reports().iter().map(|report| report.message.as_str()).collect()
}
