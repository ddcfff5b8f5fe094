//! Compares the GPU time of generated WGSL with that of the same shaders written directly.
//!
//! Run `cargo run --release --example generated_code`. A first argument, such as 240, replaces the height of 2160.

mod direct;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use direct::Direct;
use glam::{Mat4, Quat, Vec3, camera::lh};
use image::RgbaImage;
use shaderport_compiler::{Options, compile_file};
use shaderport_manifest::ColorSpace;
use shaderport_manifest::TextureDimension::{Cube, D2};
use shaderport_runtime::scene::TextureSettings;
use shaderport_runtime::{Eye, Files, Gpu, Host, Material, Mesh, MeshData, Painter, Texture};
use wgpu::BlendFactor::{One, OneMinusSrc, OneMinusSrcAlpha, SrcAlpha};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Each timed submission draws the frame this many times, so that the cost of submitting hardly counts.
const REPEATS: usize = 50;
const ROUNDS: usize = 21;

struct Case {
    name: &'static str,
    shader: &'static str,
    mesh: &'static str,
    /// Properties and their images.
    textures: &'static [(&'static str, &'static str)],
    blend: Option<(wgpu::BlendFactor, wgpu::BlendFactor)>,
    write_mask: wgpu::ColorWrites,
    cull_mode: Option<wgpu::Face>,
}

const STANDARD: Case = Case {
    name: "standard",
    shader: "examples/generated_code/standard.shader",
    mesh: "sphere",
    textures: &[("_MainTex", "flag.png"), ("_BumpMap", "noise.png")],
    blend: None,
    write_mask: wgpu::ColorWrites::ALL,
    cull_mode: Some(wgpu::Face::Back),
};

const CASES: [Case; 4] = [
    Case {
        name: "fire",
        shader: "samples/fire/fire.shader",
        mesh: "quad",
        textures: &[("_Shape", "flame.png"), ("_Noise", "noise.png")],
        blend: Some((One, OneMinusSrc)),
        cull_mode: None,
        ..STANDARD
    },
    Case {
        name: "hologram",
        shader: "samples/hologram/hologram.shader",
        textures: &[("_MainTex", "continents.png")],
        blend: Some((SrcAlpha, OneMinusSrcAlpha)),
        write_mask: wgpu::ColorWrites::COLOR,
        ..STANDARD
    },
    Case {
        name: "flag",
        shader: "samples/flag/flag.shader",
        mesh: "plane",
        textures: &[("_MainTex", "flag.png")],
        cull_mode: None,
        ..STANDARD
    },
    STANDARD,
];

fn main() -> anyhow::Result<()> {
    let height: u32 = std::env::args().nth(1).map_or(Ok(2160), |height| height.parse())?;
    let (gpu, size) = (Gpu::open()?, [height * 16 / 9, height]);
    println!("{} by {height} on {}, median of {ROUNDS} rounds", size[0], gpu.device.adapter_info().name);
    CASES.iter().try_for_each(|case| compare(&gpu, case, size))
}

fn compare(gpu: &Gpu, case: &Case, size: [u32; 2]) -> anyhow::Result<()> {
    let (root, files) = (Path::new(env!("CARGO_MANIFEST_DIR")), Files::default());
    let compilation = compile_file(root.join(case.shader), &Options::default());
    let mut material = Material::new(compilation.shader.ok_or_else(|| anyhow!(compilation.diagnostics.render(false)))?);
    let load = |image: &str, dimension| {
        let settings = TextureSettings::of(&root.join("samples/textures").join(image).to_string_lossy());
        Texture::load(gpu, &settings, dimension, ColorSpace::Gamma, &files)
    };
    let textures = case.textures.iter().map(|(_, image)| load(image, D2)).collect::<Result<Vec<_>, _>>()?;
    for ((name, _), texture) in case.textures.iter().zip(&textures) {
        material.set_texture(name, texture.clone())?;
    }

    // With Unity's own conventions, the module runs exactly as `shaderport build` writes it.
    let host = Host {
        reversed_depth: true,
        right_handed: false,
        uv_from_top: false,
        front_face: wgpu::FrontFace::Cw,
        ..Host::new(FORMAT, None)
    };
    let (mut painter, sky) = (Painter::new(gpu, host), load("noise.png", Cube)?);
    (painter.time, painter.reflection) = (1.0, Some(sky.clone()));
    let view = lh::view::look_at_mat4(Vec3::NEG_Z * 5.0, Vec3::ZERO, Vec3::Y);
    let eye = Eye { view, projection: lh::proj::directx::perspective_infinite_reverse(0.4, 16.0 / 9.0, 0.1), size };
    let model = match case.mesh {
        "plane" => Mat4::from_scale_rotation_translation(Vec3::splat(0.45), Quat::from_rotation_x(-1.5), Vec3::ZERO),
        _ => Mat4::from_scale(Vec3::new(5.0, 3.0, 2.0)),
    };
    let mesh = Mesh::new(gpu, &MeshData::load(case.mesh, &files)?);
    let uniforms = direct::uniforms(&painter, &eye, model, &material.shader().manifest);
    let direct = Direct::new(gpu, case, &mesh, &uniforms, [&textures[0], &textures[textures.len() - 1], &sky]);

    let canvas = gpu.canvas(size, FORMAT)?;
    let mut run = |is_generated: bool, times: usize| {
        time(gpu, &canvas, |pass| {
            if is_generated {
                painter.begin(&eye)?.draw(pass, &material, &mesh, &vec![model; times])?;
            } else {
                direct.draw(pass, &mesh, times);
            }
            Ok(())
        })
    };
    let mut picture = |is_generated| run(is_generated, 1).and_then(|_| Ok(gpu.read(canvas.texture())?));
    let unlike = share_unlike(&picture(true)?, &picture(false)?);
    ensure!(unlike < 0.01, "{}: {:.1}% of the two pictures differ", case.name, unlike * 100.0);

    let (mut generated, mut written) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        generated.push(run(true, REPEATS)?);
        written.push(run(false, REPEATS)?);
    }
    let [generated, written] =
        [generated, written].map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1 / REPEATS as u32);
    println!(
        "{:10} generated {generated:9.1?}   direct {written:9.1?}   {:.3}x",
        case.name,
        generated.div_duration_f32(written)
    );
    Ok(())
}

/// From submitting one render pass until the GPU has finished it.
fn time(
    gpu: &Gpu,
    view: &wgpu::TextureView,
    draw: impl FnOnce(&mut wgpu::RenderPass) -> anyhow::Result<()>,
) -> anyhow::Result<Duration> {
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: None,
        ops: Default::default(),
    })];
    draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() }))?;
    let (commands, start) = (encoder.finish(), Instant::now());
    gpu.queue.submit([commands]);
    gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(start.elapsed())
}

fn share_unlike(first: &RgbaImage, second: &RgbaImage) -> f32 {
    let unlike =
        first.pixels().zip(second.pixels()).filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 2));
    unlike.count() as f32 / first.pixels().len() as f32
}
