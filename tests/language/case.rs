//! Reads cases and their answers, and makes a shader of each case.

use std::collections::HashMap;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub source: String,
    pub answer: Answer,
}

pub enum Answer {
    Pixels(Vec<f32>),
    ErrorAt(usize),
}

/// What a body may name; each may use those before it. All vary from pixel to pixel, and `t` stays within 0 to 1.
/// The answers hold for these values, and their line numbers for the layout in `shader`.
const INPUTS: [(&str, &str, &str); 8] = [
    (
        "float4",
        "a",
        "mul(float3(pixel.p, 1), float3x4(3.1, -1.7, 0.9, -4.3, 0.7, 2.9, -3.7, 1.3, 0.237, -0.413, 0.571, 0.119))",
    ),
    (
        "float4",
        "b",
        "mul(float3(pixel.p, 1), float3x4(-1.3, 2.3, 3.7, 0.7, 2.7, 0.9, 1.1, -3.1, -0.319, 0.643, -0.177, 0.883))",
    ),
    (
        "float4",
        "c",
        "mul(float3(pixel.p, 1), float3x4(7.9, -0.3, -11.3, 1.9, -5.3, 0.5, 2.3, 17.1, 1.031, 0.067, -2.459, 0.713))",
    ),
    (
        "float4",
        "t",
        "mul(float3(pixel.p, 1), float3x4(0.5, -0.1, 0.3, -0.4, 0.1, 0.5, -0.2, -0.15, 0.5033, 0.4871, 0.4597, 0.5319))",
    ),
    ("int4", "n", "a * 5"),
    ("int4", "k", "(int4)floor(b * 2) * 2 + 1"),
    ("uint4", "u", "t * 200"),
    ("float4x4", "M", "{ a, b, c, t }"),
];

const VERTEX: &str = "struct v2f { float4 pos : SV_POSITION; float2 p : TEXCOORD0; };
    v2f vert(float4 corner : POSITION) { v2f o = { corner, corner.xy }; return o; }";

pub fn read(topic: &Path) -> Vec<Case> {
    let [cases, table] =
        ["cases", "tsv"].map(|extension| std::fs::read_to_string(topic.with_extension(extension)).unwrap());
    let answers: HashMap<_, _> = table.lines().map(|row| row.split_once('\t').unwrap()).collect();
    let cases: Vec<_> = (format!("\n{cases}").split("\n== ").skip(1))
        .map(|entry| {
            let (name, text) = entry.split_once('\n').unwrap();
            let answer = match answers[name].split('\t').collect::<Vec<_>>()[..] {
                ["ok", pixels] => Answer::Pixels(pixels.split(' ').map(|number| number.parse().unwrap()).collect()),
                ["error", _, line, _] => Answer::ErrorAt(line.parse().unwrap()),
                _ => panic!("{name} has a malformed answer"),
            };
            Case { name: name.to_owned(), source: shader(text), answer }
        })
        .collect();
    assert_eq!(cases.len(), answers.len());
    cases
}

fn shader(text: &str) -> String {
    let (top, body) = text.split_once("\n--").unwrap_or(("", text));
    let mut body = body.trim_matches('\n').to_owned();
    for (ty, name, value) in INPUTS.into_iter().rev() {
        if names(&body, name) {
            body = format!("{ty} {name} = {value};\n{body}");
        }
    }
    let vertex = if top.contains(" vert(") { "" } else { VERTEX };
    let fragment = if body.is_empty() { body } else { format!("float4 frag(v2f pixel) : SV_Target {{\n{body}\n}}") };
    let program: Vec<_> = [vertex, top, &fragment].into_iter().filter(|part| !part.is_empty()).collect();
    let head = "Shader \"Case\" {\nSubShader { Pass {\nCGPROGRAM\n#pragma vertex vert\n#pragma fragment frag";
    format!("{head}\n{}\nENDCG\n}} }}\n}}\n", program.join("\n"))
}

/// Whether the code has this word other than as a member.
fn names(code: &str, name: &str) -> bool {
    let mut paths = code.split(|character: char| !character.is_alphanumeric() && !matches!(character, '_' | '.'));
    paths.any(|path| path.split('.').next() == Some(name))
}
