//! The WGSL of the shaders in `tests/shaders`, which Tint checks too.

use shaderport_compiler::builtin_shader;
use shaderport_compiler::builtin_shader_names;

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
