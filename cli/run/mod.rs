//! `shaderport run`: a window that draws a shader, with an inspector, and reloads it on save.

mod code;
mod edits;
mod inspector;
mod navigate;
mod overlay;
mod save;
mod session;
mod style;
mod timeline;
mod viewport;
mod watch;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::anyhow;
use eframe::egui::{Vec2, ViewportBuilder, vec2};
use eframe::egui_wgpu::{SurfaceConfig, WgpuConfiguration, WgpuSetupCreateNew};
use session::Session;
use shaderport_runtime::Gpu;
use window::Window;

use crate::show::ShowArgs;

const SMALLEST_PICTURE: Vec2 = vec2(640.0, 480.0);
const LARGEST_PICTURE: Vec2 = vec2(1280.0, 800.0);

#[derive(clap::Args)]
pub struct Args {
    /// A .shader, .mat or scene file, or a sample
    #[arg(value_name = "FILE|SAMPLE")]
    subject: PathBuf,
    /// Start with time stopped
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    show: ShowArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    crate::show::quiet_mesa();
    let asked_size = args.show.size;
    let session = Session::start(args.subject, args.show)?;
    let points = |size: [u32; 2]| Vec2::from(size.map(|length| length as f32));
    let scene_size = session.live.as_ref().map(|live| live.show.scene.size).unwrap_or([800, 600]);
    let picture = asked_size.map_or(points(scene_size).clamp(SMALLEST_PICTURE, LARGEST_PICTURE), points);

    let device = WgpuSetupCreateNew {
        device_descriptor: Arc::new(Gpu::descriptor),
        native_adapter_selector: Some(Arc::new(|adapters, surface| {
            let usable = adapters.iter().filter(|adapter| surface.is_none_or(|it| adapter.is_surface_supported(it)));
            Gpu::choose(usable.cloned().collect()).map_err(|error| error.to_string())
        })),
        ..WgpuSetupCreateNew::without_display_handle()
    };
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default().with_title(session.title()).with_inner_size(picture + window::MARGINS),
        wgpu_options: WgpuConfiguration {
            wgpu_setup: device.into(),
            surface: SurfaceConfig::LOW_LATENCY,
            ..Default::default()
        },
        // The picture must reach the screen unchanged.
        dithering: false,
        ..Default::default()
    };
    let open = |context: &eframe::CreationContext| Ok(Box::new(Window::new(context, session, args.paused)) as _);
    eframe::run_native("shaderport", options, Box::new(open)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => {
            anyhow!("cannot open a window, as there is no display to connect to; `shaderport render` needs none")
        }
        // Where there is no driver at all, the runtime knows what to install.
        other => Gpu::open().map_or_else(Into::into, |_| anyhow!("cannot open a window: {other}")),
    })?;
    Ok(ExitCode::SUCCESS)
}
