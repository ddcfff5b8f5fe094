//! Drawing into another program's render pass gives the picture that a stage draws, whatever its conventions.

use glam::camera::{lh, rh};
use glam::{Mat4, Vec3};
use image::{Rgba, RgbaImage};
use shaderport_compiler::{Options, Variants, compile_source};
use shaderport_runtime::scene::{Fog, rotation_toward};
use shaderport_runtime::{Eye, Files, Gpu, Host, Material, Mesh, MeshData, Painter, Result, Scene, Stage, wgpu};
use wgpu::TextureFormat::{Depth32Float, Rgba8Unorm};
use wgpu::util::DeviceExt;

use crate::studio::{Picture, Studio, flat, pass, shader};

/// It shows any mistake in uv, object space, tangents, depth or fog.
const SHADER: &str = r#"Shader "Telling" {
    Properties { _MainTex ("", 2D) = "" {} }
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert vertex:vert
        sampler2D _MainTex;
        struct Input { float2 uv_MainTex; float side; };
        void vert(inout appdata_full v, out Input o) { o = (Input)0; o.side = v.vertex.x + 0.5; }
        void surf(Input i, inout SurfaceOutput o) {
            o.Albedo = float3(tex2D(_MainTex, i.uv_MainTex).r, i.uv_MainTex.y, i.side);
            o.Normal = normalize(float3(0.3, 0.5, 1));
        }
        ENDCG
    }
}"#;

const SCENE: &str = r#"size = [96, 64]
background = [0, 0, 0]
camera = { position = [1, 1, -3], look_at = [0, 0, 0], near = 1, far = 10 }
fog = { density = 0.2 }
lights = [{ rotation = [30, 20, 0], intensity = 0.6 }, { type = "point", position = [1.5, 0, -1.5] }]
objects = [{ mesh = "cube", rotation = [0, 25, 0] }, { mesh = "cube", position = [0.5, 0.3, 0.4], scale = [1, -1, 1] }]
textures.ramp = { image = "ramp.png", mipmaps = false }
material = { shader = "it", _MainTex = "ramp" }"#;

fn paint(
    gpu: &Gpu,
    host: Host,
    size: [u32; 2],
    draw: impl FnOnce(&mut wgpu::RenderPass) -> Result<()>,
) -> Result<Picture> {
    let (color, depth) = (gpu.canvas(size, Rgba8Unorm)?, gpu.canvas(size, Depth32Float)?);
    let store = wgpu::StoreOp::Store;
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store };
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(f32::from(!host.reversed_depth)), store });
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &color,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    }))?;
    gpu.queue.submit([encoder.finish()]);
    Ok(Picture(gpu.read(color.texture())?))
}

/// An image as the host would have uploaded it.
fn upload(gpu: &Gpu, host: Host, image: &RgbaImage) -> wgpu::Texture {
    let rows = if host.uv_from_top { image.clone() } else { image::imageops::flip_vertical(image) };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: image.width(), height: image.height(), depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: Rgba8Unorm,
        usage: wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    };
    gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &rows)
}

#[test]
fn every_convention_gives_the_stages_picture() -> Result<()> {
    let ramp = RgbaImage::from_fn(4, 4, |x, y| Rgba([(20 * x + 60 * y) as u8, 0, 0, 255]));
    let studio = Studio::new("").with("scene.toml", SCENE).with_image("ramp.png", 4, ramp.as_chunks().0);
    let (gpu, files) = (Gpu::open()?, Files::default());
    let scene = Scene::load(&studio.path("scene.toml"), &files)?;
    let options = Options { variants: Variants::Requested(scene.requests_of(&scene.material)), ..Options::default() };
    let mut material = Material::new(compile_source("it", SHADER, &options).shader.unwrap());
    let expected =
        Picture(Stage::new(&gpu, files.clone()).picture(&scene, &[("it".into(), material.shader().clone())].into())?);
    assert!(expected.color_count() > 500);

    for [right_handed, reversed_depth, uv_from_top] in
        [[true, false, true], [false, true, false], [true, true, false], [false, false, true]]
    {
        let front_face = if right_handed { wgpu::FrontFace::Ccw } else { wgpu::FrontFace::Cw };
        let host =
            Host { right_handed, reversed_depth, uv_from_top, front_face, ..Host::new(Rgba8Unorm, Some(Depth32Float)) };
        let mirror = Mat4::from_scale(Vec3::new(if right_handed { -1.0 } else { 1.0 }, 1.0, 1.0));
        let mut painter = Painter::new(&gpu, host);
        (painter.fog, painter.lights) = (Some(Fog { density: 0.2, ..Fog::default() }), scene.lights.clone());
        for light in &mut painter.lights {
            light.position = mirror.transform_point3(light.position.into()).into();
            light.rotation = rotation_toward(mirror.transform_vector3(-light.backward()));
        }
        material.set_texture("_MainTex", painter.texture(&upload(&gpu, host, &ramp))?)?;

        let (position, angle) = (mirror.transform_point3(scene.camera.position.into()), 40_f32.to_radians());
        let (view, projection) = match right_handed {
            true => (
                rh::view::look_at_mat4(position, Vec3::ZERO, Vec3::Y),
                rh::proj::directx::perspective(angle, 1.5, 1.0, 10.0),
            ),
            false => (
                lh::view::look_at_mat4(position, Vec3::ZERO, Vec3::Y),
                lh::proj::directx::perspective(angle, 1.5, 1.0, 10.0),
            ),
        };
        let reverse = Mat4::from_translation(Vec3::Z) * Mat4::from_scale(Vec3::new(1.0, 1.0, -1.0));
        let eye =
            Eye { view, projection: if reversed_depth { reverse * projection } else { projection }, size: scene.size };
        let mesh = Mesh::new(&gpu, &host.convert(MeshData::load("cube", &files)?));
        let transforms: Vec<_> = scene.objects.iter().map(|object| mirror * object.transform(0.0) * mirror).collect();
        let picture =
            paint(&gpu, host, scene.size, |pass| painter.begin(&eye)?.draw(pass, &material, &mesh, &transforms))?;
        assert!(picture.difference(&expected) < 0.002, "{host:?}");
    }
    Ok(())
}

#[test]
fn what_a_single_pass_cannot_draw_is_an_error() -> Result<()> {
    let (gpu, host) = (Gpu::open()?, Host::new(Rgba8Unorm, Some(Depth32Float)));
    let mesh = Mesh::new(&gpu, &MeshData::load("quad", &Files::default())?);
    let eye = Eye { view: Mat4::IDENTITY, projection: Mat4::IDENTITY, size: [4, 4] };
    let grabbing =
        shader("", &format!("GrabPass {{ }} {}", pass("", "sampler2D _GrabTexture;", "tex2D(_GrabTexture, 0)")));
    let linear = Options { color_space: shaderport_manifest::ColorSpace::Linear, ..Options::default() };
    for (source, options, expected) in
        [(grabbing, Options::default(), "it reads `_GrabTexture`"), (flat("", ""), linear, "`ColorSpace::Gamma`")]
    {
        let (material, mut painter) =
            (Material::new(compile_source("it", &source, &options).shader.unwrap()), Painter::new(&gpu, host));
        let result =
            paint(&gpu, host, eye.size, |pass| painter.begin(&eye)?.draw(pass, &material, &mesh, &[Mat4::IDENTITY]));
        assert!(result.err().unwrap().to_string().contains(expected));
    }
    Ok(())
}
