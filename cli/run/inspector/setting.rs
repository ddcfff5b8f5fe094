//! The controls for what the shader is shown on: the mesh, the lights and the background.

use eframe::egui::Ui;
use shaderport_runtime::MeshData;
use shaderport_runtime::scene::{Light, LightType, Object, Shadows};

use super::fields::{choice, color, numbers, row, slider};
use super::textures::short_name;
use crate::run::session::Live;

pub fn ui(ui: &mut Ui, live: &mut Live) {
    mesh(ui, live);
    let scene = &mut live.show.scene;
    if scene.skybox.is_none() && scene.image.is_none() {
        row(ui, "Background", |ui| color(ui, &mut scene.background.0[..3], false));
    }
    let count = scene.lights.len();
    for (index, settings) in scene.lights.iter_mut().enumerate() {
        light(ui, &if count == 1 { "Light".into() } else { format!("Light {}", index + 1) }, settings);
    }
}

fn mesh(ui: &mut Ui, live: &mut Live) {
    let wearer = |objects: &[Object]| Some(objects.iter().find(|object| object.material.is_none())?.mesh.clone());
    let (Some(mut mesh), Some(original)) = (wearer(&live.show.scene.objects), wearer(&live.original.objects)) else {
        return;
    };
    let mut names = MeshData::BUILT_IN.map(String::from).to_vec();
    for file in [&original, &mesh] {
        if !names.contains(file) {
            names.push(file.clone());
        }
    }
    let options: Vec<_> = names.into_iter().map(|name| (short_name(&name).into(), name)).collect();
    if row(ui, "Mesh", |ui| choice(ui, &mut mesh, &options)) {
        live.show.scene.objects.clone_from(&live.original.objects);
        if mesh != original {
            live.show.set_mesh(&mesh).expect("an object wears the shader");
        }
    }
}

fn light(ui: &mut Ui, title: &str, light: &mut Light) {
    row(ui, title, |ui| color(ui, &mut light.color.0[..3], false));
    row(ui, "    Intensity", |ui| slider(ui, &mut light.intensity, [0.0, 4.0], 1.0, false));
    if light.r#type != LightType::Directional {
        row(ui, "    Position", |ui| numbers(ui, &mut light.position));
    }
    if light.r#type != LightType::Point {
        row(ui, "    Pitch, yaw", |ui| numbers(ui, &mut light.rotation[..2]));
    }
    let kinds = [Shadows::None, Shadows::Hard, Shadows::Soft].map(|kind| (format!("{kind:?}"), kind));
    row(ui, "    Shadows", |ui| choice(ui, &mut light.shadows, &kinds));
}
