//! Enough objects that their draws are kept in bundles from frame to frame.

use glam::Vec3;
use shaderport_compiler::{Options, Variants, compile_source};
use shaderport_runtime::scene::Object;
use shaderport_runtime::{Files, Gpu, Scene, Shaders, Stage};

use crate::studio::{LAMBERT, Picture, Studio, pass, shader};

/// 121 small quads, 0.3 apart, at z = -1.
fn crowd(settings: &str, source: &str) -> (Scene, Shaders, Stage) {
    let studio = Studio::new(source);
    studio.set(&format!("material.shader = \"main\"\n{settings}"));
    let mut scene = Scene::from_toml(&std::fs::read_to_string(studio.path("scene.toml")).unwrap()).unwrap();
    scene.objects = (0..121)
        .map(|index| Object {
            mesh: "quad".into(),
            position: [(index % 11 - 5) as f32 * 0.3, (index / 11 - 5) as f32 * 0.3, -1.0],
            scale: [0.14; 3],
            ..Object::default()
        })
        .collect();
    let compile = |(name, requests): (String, _)| {
        let options = Options { variants: Variants::Requested(requests), ..Options::default() };
        (name, compile_source("main", source, &options).shader.unwrap().into())
    };
    let shaders = scene.keyword_requests().into_iter().map(compile).collect();
    (scene, shaders, Stage::new(&Gpu::open().unwrap(), Files::default()))
}

#[test]
fn each_frame_shows_the_objects_and_values_of_that_frame() {
    let passes = pass("", "float4 _Color;", "_Color") + &pass("Blend One One", "", "float4(0, 0, 0.5, 1)");
    let (mut scene, shaders, mut stage) =
        crowd("samples = 4", &shader(r#"_Color ("", Color) = (1, 0, 0, 1)"#, &passes));
    let mut draw = |scene: &Scene| Picture(stage.picture(scene, &shaders).unwrap());
    let (first, last, corner) = ([-1.5, -1.5], [1.5, 1.5], [1.9, -1.9]);
    draw(&scene).expect(first, [1.0, 0.0, 0.5]).expect(last, [1.0, 0.0, 0.5]).expect(corner, Vec3::ZERO);

    scene.objects[0].position = [1.9, -1.9, -1.0];
    scene.material.values.insert("_Color".into(), [0.0, 1.0, 0.0].into());
    draw(&scene).expect(first, Vec3::ZERO).expect(corner, [0.0, 1.0, 0.5]);

    scene.objects.pop();
    draw(&scene).expect(last, Vec3::ZERO).expect(corner, [0.0, 1.0, 0.5]);
}

#[test]
fn a_crowd_casts_shadows() {
    let (mut scene, shaders, mut stage) = crowd(r#"lights = [{ rotation = [0, 45, 0], shadows = "hard" }]"#, LAMBERT);
    scene.objects.push(Object { mesh: "quad".into(), scale: [5.0, 5.0, 1.0], ..Object::default() });
    // The shadows fall one unit to the right, so that of the column at 0.9 is clear of the crowd.
    let picture = Picture(stage.picture(&scene, &shaders).unwrap());
    picture.expect([1.9, 0.0], Vec3::ZERO).expect([1.9, 1.8], Vec3::splat(std::f32::consts::FRAC_1_SQRT_2));
}
