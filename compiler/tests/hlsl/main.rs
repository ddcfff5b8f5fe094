//! Programs: the WGSL that they become, the errors that they get, and the limits on them.

mod limits;
mod mistakes;
mod output;

use shaderport_compiler::Diagnostics;
use shaderport_compiler::manifest::Shader;
use shaderport_fuzz::{Input, Verdict, judge};

/// A shader whose fragment program runs `body` and returns `x`, with `head` before it.
fn shader(head: &str, body: &str) -> String {
    format!(
        "Shader \"Test\" {{ SubShader {{ Pass {{ CGPROGRAM
#pragma vertex vert
#pragma fragment frag
{head}
float4 vert(float4 position : POSITION) : SV_Position {{ return position; }}
float4 frag(float4 x : SV_Position) : SV_Target {{
{body}
return x; }}
ENDCG }} }} }}"
    )
}

/// Fails unless the compiler's answer passes every check of the fuzzer's.
#[track_caller]
fn verdict(source: &str) -> Verdict {
    judge(&Input::from(source.to_owned())).unwrap_or_else(|fault| panic!("{fault}"))
}

/// The plain shader and the minified one.
#[track_caller]
fn built(source: &str) -> [Shader; 2] {
    match verdict(source) {
        Verdict::Built { plain, minified } => [*plain, *minified],
        Verdict::Refused(diagnostics) => panic!("{}", diagnostics.render(false)),
    }
}

#[track_caller]
fn refused(source: &str) -> Diagnostics {
    match verdict(source) {
        Verdict::Built { .. } => panic!("it builds"),
        Verdict::Refused(diagnostics) => diagnostics,
    }
}
