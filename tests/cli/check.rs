//! `shaderport check`, and what it shares with `build`.

use serde_json::{Value, json};

use super::{Project, shader};

#[test]
fn warnings_pass_and_nothing_is_written() {
    let project = Project::new(&[("X.shader", &shader("#pragma fragmnt frag", "1"))]);
    project.exits(0, "check X.shader", "did you mean `fragment`?");
    assert_eq!(project.files("."), ["X.shader"]);
}

#[test]
fn missing_input_and_wrong_usage_differ() {
    let project = Project::new(&[("empty/notes.txt", "")]);
    project.exits(1, "check X.shader", "cannot read X.shader");
    project.exits(1, "check empty", "empty holds no .shader file");
    project.exits(2, "check", "required");
    project.exits(2, "check X.shader --all-variants -k A", "cannot be used with");
}

#[test]
fn json_messages_go_to_standard_output() {
    let project = Project::new(&[
        ("X.shader", &shader("#include \"a.cginc\"", "1")),
        ("a.cginc", "\n#include \"UnityGC.cginc\""),
    ]);
    let run = project.exits(1, "check X.shader --message-format json", "");
    let expected = json!({
        "severity": "error",
        "message": "cannot find the include `UnityGC.cginc`",
        "file": "a.cginc", "line": 2, "column": 10, "endColumn": 25,
        "related": [],
        "includedFrom": [{ "file": "X.shader", "line": 4, "column": 18, "endColumn": 27 }],
        "help": ["did you mean `UnityCG.cginc`?"],
    });
    assert_eq!((serde_json::from_str::<Value>(&run.stdout).unwrap(), &*run.stderr), (expected, ""));
}

#[test]
fn the_root_is_a_marked_folder_or_else_the_one_given() {
    let project = Project::new(&[("in/a/X.shader", &shader("#include \"../b.cginc\"", "1")), ("in/b.cginc", "")]);
    project.exits(1, "check in/a/X.shader", "outside the project root");
    project.succeeds("check in/a/X.shader -I in");
    project.succeeds("check in/a/X.shader --allow-outside-includes");
    project.succeeds("check in");
    project.write("in/package.json", "{}");
    project.succeeds("check in/a/X.shader");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_project() {
    let project = Project::new(&[("in/X.shader", &shader("#include \"a.cginc\"", "1")), ("secret", "password")]);
    std::os::unix::fs::symlink("../secret", project.path("in/a.cginc")).unwrap();
    assert!(!project.exits(1, "check in", "outside the project root").stderr.contains("password"));
}
