//! Draws a Unity shader inside an ordinary wgpu program, with the program's own pass, buffers and camera.

use shaderport_compiler::{Options, compile_source};
use shaderport_runtime::glam::{Mat4, Vec3, camera::rh};
use shaderport_runtime::wgpu::{self, TextureFormat, util::DeviceExt};
use shaderport_runtime::{Eye, Gpu, Host, Material, Mesh, Painter, Stream};

const SHADER: &str = r#"Shader "Stripes" {
    Properties { _Color ("Color", Color) = (1, 1, 1, 1) }
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert
        struct Input { float2 uv_Stripes; };
        fixed4 _Color;
        void surf(Input i, inout SurfaceOutput o) { o.Albedo = _Color * frac(i.uv_Stripes.y * 6 + _Time.y); }
        ENDCG
    }
}"#;

/// Position, normal and uv of a triangle that faces +z.
const VERTICES: [[f32; 8]; 3] = [
    [-1.0, -1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0],
    [1.0, -1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0],
    [0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.5, 0.0],
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A program that has a device already calls `Gpu::new(&device, &queue)`.
    let gpu = Gpu::open()?;
    let (size, format) = ([512, 512], TextureFormat::Rgba8UnormSrgb);
    let target = gpu.canvas(size, format)?;
    let contents: Vec<u8> = VERTICES.iter().flatten().flat_map(|number| number.to_ne_bytes()).collect();
    let buffer =
        wgpu::util::BufferInitDescriptor { label: None, contents: &contents, usage: wgpu::BufferUsages::VERTEX };
    let attributes = wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2].into();
    let stream = Stream { buffer: gpu.device.create_buffer_init(&buffer), stride: 32, attributes };
    let mesh = Mesh { streams: vec![stream], indices: None, count: 3 };

    let host = Host::new(format, None);
    let mut painter = Painter::new(&gpu, host);
    painter.lights[0].rotation = [30.0, 160.0, 0.0];
    let compilation =
        compile_source("stripes", SHADER, &Options { color_space: host.color_space, ..Options::default() });
    let mut material = Material::new(compilation.shader.ok_or(compilation.diagnostics.render(false))?);
    material.set("_Color", [1.0, 0.5, 0.1])?;

    let view = rh::view::look_at_mat4(Vec3::new(1.0, 0.5, 3.5), Vec3::ZERO, Vec3::Y);
    let eye = Eye { view, projection: rh::proj::directx::perspective(0.8, 1.0, 0.1, 100.0), size };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view: &target, depth_slice: None, resolve_target: None, ops })];
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
    painter.begin(&eye)?.draw(&mut pass, &material, &mesh, &[Mat4::IDENTITY])?;
    drop(pass);
    gpu.queue.submit([encoder.finish()]);
    Ok(gpu.read(target.texture())?.save("stripes.png")?)
}
