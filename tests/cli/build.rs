//! `shaderport build`.

use shaderport_manifest::{ColorSpace, Shader};

use super::{Project, shader};

const TWO_WAYS: &str = "#pragma multi_compile A B\n#if A\n#define RESULT 0.25\n#else\n#define RESULT 0.75\n#endif";

fn variants(project: &Project, folder: &str) -> Vec<String> {
    let manifest = Shader::load(&project.path(folder)).unwrap().manifest;
    manifest.draw_passes().flat_map(|pass| &pass.variants).map(|variant| variant.keywords.join(" ")).collect()
}

#[test]
fn folders_keep_their_shape_and_a_failure_stops_nothing() {
    let (good, bad) = (shader("", "1"), shader("", "missing"));
    let files =
        [("in/a/X.shader", &*good), ("in/a/X/v1.2.SHADER", &good), ("in/Bad.shader", &bad), ("in/a/._X.shader", "")];
    let project = Project::new(&[&files[..], &[("other/Y.shader", &good)]].concat());
    let run = project.exits(1, "build in other/Y.shader -o out", "3 built, 1 failed");
    assert!(run.stderr.contains("Bad.shader:6:"));
    let folders =
        ["Y", "a/X", "a/X/v1.2"].map(|folder| [format!("{folder}/pass0.wgsl"), format!("{folder}/shader.json")]);
    assert_eq!(project.files("out"), folders.concat());
}

#[test]
fn a_rebuild_removes_its_own_stale_files_and_no_others() {
    let project = Project::new(&[("X.shader", &shader(TWO_WAYS, "RESULT"))]);
    project.succeeds("build X.shader -o out --all-variants");
    assert_eq!(project.files("out/X"), ["pass0-1.wgsl", "pass0.wgsl", "shader.json"]);
    project.write("out/X/mine.wgsl", "mine");
    project.succeeds("build X.shader -o out --keyword B");
    assert_eq!(project.files("out"), ["X/mine.wgsl", "X/pass0.wgsl", "X/shader.json"]);
    assert!(project.read("out/X/pass0.wgsl").contains("0.75"));
}

#[test]
fn a_failure_leaves_the_earlier_build_whole() {
    let project = Project::new(&[("X.shader", &shader(TWO_WAYS, "RESULT"))]);
    project.succeeds("build X.shader -o out");
    let earlier = Shader::load(&project.path("out/X")).unwrap();

    project.write("out/X/pass0-1.wgsl", "mine");
    project.write("X.shader", &shader(TWO_WAYS, "RESULT * _Time"));
    project.exits(1, "build X.shader -o out --all-variants", "pass0-1.wgsl is in the way");
    project.write("X.shader", &shader("", "missing"));
    project.exits(1, "build X.shader -o out", "missing");

    assert_eq!(Shader::load(&project.path("out/X")).unwrap(), earlier);
    assert_eq!(project.read("out/X/pass0-1.wgsl"), "mine");
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[test]
fn a_rebuild_swaps_the_whole_folder() {
    use std::os::unix::fs::MetadataExt;
    let project = Project::new(&[("X.shader", &shader(TWO_WAYS, "RESULT"))]);
    let identity = || project.path("out/X").metadata().unwrap().ino();
    project.succeeds("build X.shader -o out --all-variants");
    project.write("out/X/notes.txt", "mine");
    let earlier = identity();
    project.write("X.shader", &shader(TWO_WAYS, "RESULT * _Time"));
    project.succeeds("build X.shader -o out");
    assert_ne!(identity(), earlier);
    assert_eq!(project.files("out"), ["X/notes.txt", "X/pass0.wgsl", "X/shader.json"]);
    assert!(project.read("out/X/pass0.wgsl").contains("_Time"));
}

#[test]
fn a_manifest_cannot_have_other_files_deleted() {
    let manifest = r#"{ "format": 1, "programs": [{ "file": "../mine.wgsl" }, { "file": "notes.txt" }] }"#;
    let files = [
        ("X.shader", &*shader("", "1")),
        ("out/X/shader.json", manifest),
        ("out/mine.wgsl", ""),
        ("out/X/notes.txt", ""),
    ];
    let project = Project::new(&files);
    project.succeeds("build X.shader -o out");
    assert_eq!(project.files("out"), ["X/notes.txt", "X/pass0.wgsl", "X/shader.json", "mine.wgsl"]);
}

#[test]
fn colliding_outputs_are_refused_before_anything_is_written() {
    let project = Project::new(&[("a/X.shader", &shader("", "1")), ("b/X.shader", &shader("", "0"))]);
    project.exits(2, "build a b -o out", "would both be built to");
    assert!(!project.path("out").exists());
    project.succeeds("build a a/X.shader -o out");
}

#[test]
fn a_misspelt_keyword_is_refused() {
    let project = Project::new(&[("X.shader", &shader("#pragma shader_feature _GLOW_ON", "1"))]);
    project.exits(1, "build X.shader -o out -k _GLOW_on", "did you mean `_GLOW_ON`?");
    assert!(!project.path("out").exists());
}

#[test]
fn a_scene_chooses_variants_and_colour_space() {
    let scene = r#"
        color_space = "linear"
        fog = { mode = "exp" }
        materials.other = { shader = "Y.shader", keywords = ["B"] }"#;
    let source = shader(&format!("#pragma multi_compile_fog\n{TWO_WAYS}"), "RESULT");
    let project = Project::new(&[("in/X.shader", &source), ("in/Y.shader", &source), ("in/scene.toml", scene)]);
    project.succeeds("build in -o out --scene in/scene.toml");
    assert_eq!(variants(&project, "out/X"), ["FOG_EXP A"]);
    assert_eq!(variants(&project, "out/Y"), ["FOG_EXP B", "FOG_EXP A"]);
    assert_eq!(Shader::load(&project.path("out/X")).unwrap().manifest.conventions.color_space, ColorSpace::Linear);
}

#[test]
fn a_depfile_lists_includes() {
    let project = Project::new(&[("X.shader", &shader("#include \"my lib/a$.cginc\"", "1")), ("my lib/a$.cginc", "")]);
    project.succeeds("build X.shader -o out --depfile out/X.d");
    assert_eq!(project.read("out/X.d"), "out/X/shader.json: X.shader my\\ lib/a$$.cginc\nmy\\ lib/a$$.cginc:\n");
}

#[test]
fn minified_output_is_shorter() {
    let project = Project::new(&[("X.shader", &shader("", "_Time"))]);
    project.succeeds("build X.shader -o plain");
    project.succeeds("build X.shader -o small --minify");
    assert!(project.read("small/X/pass0.wgsl").len() < project.read("plain/X/pass0.wgsl").len());
}
