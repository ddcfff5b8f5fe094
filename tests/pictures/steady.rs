//! A steady frame creates nothing on the device, by the account of wgpu's own log.

use std::cell::RefCell;

use shaderport_compiler::{Options, Variants, builtin_shader, compile_source};
use shaderport_runtime::scene::Object;
use shaderport_runtime::{Files, Gpu, Scene, Shaders, Stage};

use crate::studio::{pass, shader};

thread_local! {
    static CREATED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

const BUNDLE_MADE: &str = "RenderBundleEncoder::finish";

struct Watcher;

impl log::Log for Watcher {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("wgpu_core")
    }

    fn log(&self, record: &log::Record) {
        let line = self.enabled(record.metadata()).then(|| record.args().to_string());
        let creates = |line: &String| line.contains("::create_") || line.contains(BUNDLE_MADE);
        let created = line.filter(|line| creates(line) && !line.contains("command_encoder"));
        CREATED.with_borrow_mut(|all| all.extend(created));
    }

    fn flush(&self) {}
}

const SCENE: &str = r#"size = [32, 32]
samples = 4
lights = [{ shadows = "soft" }, { type = "point", shadows = "hard" }, { type = "spot", shadows = "hard" }]
objects = [{ spin = [0, 30, 0] }, { mesh = "cube", material = "glass" }]
effects = [{ material = "glass" }]
material = { shader = "Standard", _MainTex = "checker" }
materials.glass.shader = "glass"
inputs._Metallic.source = "time""#;

#[test]
fn a_steady_frame_creates_nothing() {
    log::set_logger(&Watcher).unwrap();
    log::set_max_level(log::LevelFilter::Trace);
    let color = "tex2D(_GrabTexture, i.uv) + tex2D(_CameraDepthNormalsTexture, i.uv)";
    let glass = shader(
        "",
        &format!("GrabPass {{ }} {}", pass("", "sampler2D _GrabTexture, _CameraDepthNormalsTexture;", color)),
    );
    let mut scene = Scene::from_toml(SCENE).unwrap();
    // Enough to be drawn from bundles.
    scene.objects.extend(vec![Object { mesh: "quad".into(), ..Object::default() }; 100]);
    let compile = |(name, requests): (String, _)| {
        let options = Options { variants: Variants::Requested(requests), ..Options::default() };
        let shader = compile_source(&name, builtin_shader(&name).unwrap_or(&glass), &options).shader.unwrap();
        (name, shader.into())
    };
    let shaders: Shaders = scene.keyword_requests().into_iter().map(compile).collect();
    let gpu = Gpu::open().unwrap();
    let (mut stage, canvas) =
        (Stage::new(&gpu, Files::default()), gpu.canvas(scene.size, wgpu::TextureFormat::Rgba8Unorm).unwrap());

    stage.render(&scene, &shaders, &canvas).unwrap();
    let first = CREATED.take();
    for kind in ["create_render_pipeline", "create_buffer", "create_bind_group", "create_texture", BUNDLE_MADE] {
        assert!(first.iter().any(|line| line.contains(kind)), "the log does not show {kind}");
    }
    for _ in 0..12 {
        scene.time += 0.1;
        scene.camera.position[0] += 0.1;
        stage.render(&scene, &shaders, &canvas).unwrap();
    }
    assert_eq!(CREATED.take(), [""; 0]);
}
