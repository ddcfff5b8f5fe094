//! `shaderport new`.

use crate::Project;

#[test]
fn every_template_draws_without_a_warning() {
    let project = Project::new(&[]);
    for template in ["surface", "unlit", "image-effect", "urp"] {
        project.succeeds(&format!("new shaders/{template} --template {template}"));
        assert!(
            project.read(&format!("shaders/{template}.shader")).starts_with(&format!("Shader \"Custom/{template}\""))
        );
    }
    assert_eq!(project.succeeds("render shaders --size 64x48 -o out").stderr, "4 rendered, 0 failed\n");
    for file in project.files("out") {
        let [red, _, blue] = image::open(project.path("out").join(&file)).unwrap().into_rgb8()[(32, 24)].0;
        assert!(red > blue, "{file}");
    }
}

#[test]
fn never_replaces_a_file_or_writes_a_name_that_would_break_the_shader() {
    let project = Project::new(&[("mine.shader", "precious")]);
    project.exits(1, "new mine", "cannot create mine.shader");
    project.exits(1, "new mine.shader", "cannot create mine.shader");
    project.exits(1, "new a\"b", "quotes");
    assert_eq!((project.files(""), project.read("mine.shader")), (vec!["mine.shader".into()], "precious".into()));
}
