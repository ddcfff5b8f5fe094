//! The WGSL of the shaders in `tests/shaders`, which Tint checks too.

use shaderport_compiler::builtin_shader;
use shaderport_compiler::builtin_shader_names;
use shaderport_compiler::manifest::Resource;

use super::*;

fn load(name: &str) -> [Shader; 2] {
    built(&std::fs::read_to_string(format!("../tests/shaders/{name}.shader")).unwrap())
}

#[test]
fn small_shaders_give_readable_wgsl() {
    for name in ["unlit", "surface", "resources"] {
        insta::assert_snapshot!(name, load(name)[0].modules[0]);
    }
}

#[test]
fn minified() {
    insta::assert_snapshot!(load("unlit")[1].modules[0]);
}

/// `built` parses the WGSL again, and compares each uniform's offset with the manifest's.
#[test]
fn the_manifest_has_the_offsets_of_the_wgsl() {
    let [shader, _] = load("resources");
    let globals = shader.manifest.programs[0].globals.members.iter().map(|member| (&*member.name, member.offset));
    assert_eq!(globals.collect::<Vec<_>>(), [("_Count", 0), ("_Weights", 16), ("_Turn", 64), ("_Shift", 128)]);
    builtin_shader_names().for_each(|name| _ = built(builtin_shader(name).unwrap()));
}

#[test]
fn what_the_fuzzer_found_stays_fixed() {
    load("fuzzed");
}

#[test]
fn a_buffer_is_bound_writable_only_if_it_is_written() {
    let head =
        "RWStructuredBuffer<float4> _Read, _Written; void put(RWStructuredBuffer<float4> into) { into[0] = _Read[0]; }";
    let source = shader(head, "put(_Written);").replace("return position;", "return position + _Read[1];");
    let [plain, _] = built(&source);
    let buffers = plain.manifest.programs[0].bindings.iter().filter_map(|binding| match &binding.resource {
        Resource::Buffer { name, writable, .. } => Some((name.as_str(), *writable)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(buffers), [("_Read", false), ("_Written", true)]);
    let message = refused(&source.replace("_Read[1]", "_Written[1]")).render(false);
    assert!(message.contains("no vertex program use a buffer that is written, as `_Written` is"), "{message}");
}
