//! The embedded samples, and the scene that a shader gets when none is given.

use std::path::Path;

use shaderport_runtime::{Files, Scene};

use crate::studio::{LAMBERT, Studio};

fn names() -> Vec<String> {
    let list = String::from_utf8(Studio::new("").run(&["samples"]).stdout).unwrap();
    let names: Vec<String> = list.lines().map(|line| line.split_whitespace().next().unwrap().into()).collect();
    assert!(names.contains(&"fire".into()));
    names
}

#[test]
fn every_sample_draws_without_a_warning() {
    let studio = Studio::new("");
    for name in names() {
        let output = studio.run(&["render", &name, "--size", "96x72", "-o", "out.png"]);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
        let picture = crate::studio::Picture(image::open(studio.path("out.png")).unwrap().into_rgba8());
        assert!(picture.color_count() > 100, "{name}");
    }
}

#[test]
fn every_samples_scene_survives_being_saved() {
    for name in names() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name).join("scene.toml");
        let scene = Scene::load(&path, &Files::default()).unwrap();
        assert_eq!(Scene::from_toml(&scene.to_toml()).unwrap(), scene);
    }
}

#[test]
fn without_a_scene_the_shader_is_in_the_middle_of_the_picture() {
    let picture = Studio::new(LAMBERT).render(&["main.shader", "--size", "41x41", "--set", "_Color=#ff0000"]);
    let [red, green, blue] = picture.at([0.0, 0.0]).to_array();
    assert!(red > 0.5 && green == 0.0 && blue == 0.0);
}
