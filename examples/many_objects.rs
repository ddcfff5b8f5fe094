//! Measures the CPU time of a frame of 10,000 moving objects: `cargo run --release --example many_objects`.

use std::time::Instant;

use shaderport_compiler::{Options, builtin_shader, compile_source};
use shaderport_runtime::scene::{Light, MaterialSettings, Object};
use shaderport_runtime::{Files, Gpu, Scene, Stage};

const SIDE: usize = 100;
const MATERIALS: usize = 16;
const FRAMES: usize = 200;

fn main() -> anyhow::Result<()> {
    let mut scene = Scene { size: [1920, 1080], lights: vec![Light::default()], ..Scene::default() };
    (scene.camera.position, scene.camera.far) = ([0.0, 0.0, -140.0], 200.0);
    scene.material.shader = Some("Standard".into());
    for index in 0..MATERIALS {
        let values = [("_Color".into(), [index as f32 / MATERIALS as f32, 0.5, 0.5].into())].into();
        scene.materials.insert(index.to_string(), MaterialSettings { values, ..Default::default() });
    }
    let object = |index: usize| Object {
        mesh: "cube".into(),
        material: Some((index % MATERIALS).to_string()),
        position: [(index % SIDE) as f32 - 50.0, (index / SIDE) as f32 - 50.0, 0.0],
        scale: [0.6; 3],
        spin: [20.0, (index % 90) as f32, 0.0],
        ..Object::default()
    };
    scene.objects = (0..SIDE * SIDE).map(object).collect();

    let compilation = compile_source("Standard", builtin_shader("Standard").unwrap_or_default(), &Options::default());
    let shader = compilation.shader.ok_or_else(|| anyhow::anyhow!(compilation.diagnostics.render(false)))?;
    let shaders = [("Standard".into(), shader.into())].into();
    let gpu = Gpu::open()?;
    let (mut stage, canvas) =
        (Stage::new(&gpu, Files::default()), gpu.canvas(scene.size, wgpu::TextureFormat::Rgba8Unorm)?);

    let mut times = Vec::new();
    for frame in 0..FRAMES {
        scene.time = frame as f32 / 60.0;
        let start = Instant::now();
        stage.render(&scene, &shaders, &canvas)?;
        times.push(start.elapsed());
        gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
    }
    times.sort();
    println!("{} objects in {MATERIALS} materials on {}", scene.objects.len(), gpu.device.adapter_info().name);
    println!(
        "from scene to submission: median {:.2?}, 95th percentile {:.2?}",
        times[FRAMES / 2],
        times[FRAMES * 95 / 100]
    );
    Ok(())
}
