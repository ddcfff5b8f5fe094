//! What `#include` finds, and what it may read.

use super::*;

const FOUND: &str = "#define RESULT 0.25";

fn including(path: &str, files: &[(&str, &str)], options: &Options) -> Compilation {
    compile_in(&format!("SubShader {{ {} }}", pass("", &format!("#include \"{path}\""))), files, options)
}

#[track_caller]
fn finds(path: &str, files: &[(&str, &str)]) {
    assert!(built(including(path, files, &Options::default())).modules[0].contains("0.25"));
}

#[test]
fn paths_start_at_the_includer_or_the_project_root() {
    finds(
        "../Lib/a.cginc",
        &[("project/Assets/Lib/a.cginc", "#include \"b.cginc\""), ("project/Assets/Lib/b.cginc", FOUND)],
    );
    finds("Assets/Lib/a.cginc", &[("project/Assets/Lib/a.cginc", FOUND)]);
}

#[test]
fn paths_written_on_windows_are_found() {
    finds(r"..\LIB\new.CGinc", &[("project/Assets/Lib/New.cginc", FOUND)]);
    finds(r"assets\lib\a.cginc", &[("project/Assets/Lib/a.cginc", FOUND)]);
}

#[test]
fn packages_are_found_by_their_names() {
    let (path, package) = ("Packages/com.example.noise/a.hlsl", r#"{ "name": "com.example.noise" }"#);
    finds(path, &[("project/Packages/com.example.noise/a.hlsl", FOUND)]);
    for folder in ["project", "project/Packages/Noise", "project/Library/PackageCache/com.example.noise@1.0.0"] {
        finds(path, &[(&format!("{folder}/a.hlsl"), FOUND), (&format!("{folder}/package.json"), package)]);
    }
}

#[test]
fn only_a_file_beside_the_includer_outranks_the_library() {
    finds("Lighting.cginc", &[("project/Assets/Shaders/Lighting.cginc", FOUND)]);
    let elsewhere = [("project/Lighting.cginc", "nonsense"), ("project/Assets/Shaders/lighting.cginc", "nonsense")];
    built(including("Lighting.cginc", &elsewhere, &Options::default()));
}

#[test]
fn files_outside_the_project_need_permission() {
    let (path, files) = ("../../../shared/a.cginc", [("shared/a.cginc", FOUND)]);
    let refused = including(path, &files, &Options::default());
    assert!(messages(&refused)[0].contains("lies outside the project root"));
    assert_eq!(refused.dependencies.len(), 1);
    built(including(path, &files, &Options { allow_outside_includes: true, ..Options::default() }));
    for path in [path, "a.cginc"] {
        built(including(path, &files, &Options { include_dirs: vec!["shared".into()], ..Options::default() }));
    }
}

#[test]
fn what_is_unsupported_is_named() {
    let hdrp = "Packages/com.unity.render-pipelines.high-definition/Runtime/ShaderLibrary/ShaderVariables.hlsl";
    assert_eq!(
        messages(&including(hdrp, &[], &Options::default())),
        ["the High Definition Render Pipeline (HDRP) is not supported"]
    );
    let graph = shaderport_compiler::compile_source("Water.shadergraph", "{}", &Options::default());
    assert!(messages(&graph)[0].starts_with("Shader Graph files are not supported"));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let huge = " ".repeat(shaderport_compiler::MAX_FILE_SIZE + 1);
    let compilation = including("a.cginc", &[("project/Assets/Shaders/a.cginc", &huge)], &Options::default());
    assert!(messages(&compilation)[0].ends_with("it is over the limit of 8 MiB"));
}
