//! The device that everything is drawn on.

use std::sync::{Arc, Mutex, OnceLock, mpsc};

use image::RgbaImage;

use crate::error::{About, ensure};
use crate::mipmaps::Mipmapper;
use crate::{Error, Result};

const NO_ADAPTER: &str = "found no GPU and no software adapter. On Debian or Ubuntu, run `sudo apt-get install \
                          mesa-vulkan-drivers`; elsewhere, install your graphics driver or Mesa's lavapipe";

/// A frame of this many takes up to 4 GiB, and a software adapter does not say when memory runs out.
const MAX_PIXELS: u64 = 8192 * 8192;

/// A wgpu device and its queue. Clones share them.
#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    loss: Arc<OnceLock<String>>,
    mipmapper: Arc<Mutex<Mipmapper>>,
}

impl Gpu {
    /// Draws on the caller's device.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self { device: device.clone(), queue: queue.clone(), loss: Arc::default(), mipmapper: Arc::default() }
    }

    /// Opens the GPU if there is one, and a software adapter otherwise. `WGPU_ADAPTER_NAME` chooses by name.
    pub fn open() -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = Self::choose(pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all())))?;
        let request = adapter.request_device(&Self::descriptor(&adapter));
        let (device, queue) =
            pollster::block_on(request).about(format_args!("cannot open {}", adapter.get_info().name))?;
        let gpu = Self::new(&device, &queue);
        let loss = Arc::clone(&gpu.loss);
        device.set_device_lost_callback(move |reason, message| drop(loss.set(format!("{reason:?} {message}"))));
        Ok(gpu)
    }

    /// The adapter among these that [`Gpu::open`] would take.
    pub fn choose(mut adapters: Vec<wgpu::Adapter>) -> Result<wgpu::Adapter> {
        if let Ok(wanted) = std::env::var("WGPU_ADAPTER_NAME") {
            adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&wanted.to_lowercase()));
            ensure!(!adapters.is_empty(), "WGPU_ADAPTER_NAME is `{wanted}`, and no adapter has that in its name");
        }
        let rank = |adapter: &wgpu::Adapter| match adapter.get_info().device_type {
            wgpu::DeviceType::DiscreteGpu => 0,
            wgpu::DeviceType::Cpu => 2,
            _ => 1,
        };
        adapters.into_iter().min_by_key(rank).ok_or_else(|| Error::new(NO_ADAPTER))
    }

    /// Asks an adapter for the optional features and the limits that shaders can make use of.
    pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        let useful = wgpu::Features::DEPTH32FLOAT_STENCIL8 | wgpu::Features::DEPTH_CLIP_CONTROL;
        wgpu::DeviceDescriptor {
            required_features: adapter.features() & useful,
            required_limits: adapter.limits(),
            ..Default::default()
        }
    }

    /// Makes a texture to draw a picture into and to [`read`](Self::read) it from.
    pub fn canvas(&self, size: [u32; 2], format: wgpu::TextureFormat) -> Result<wgpu::TextureView> {
        let ([width, height], limits) = (size, self.device.limits());
        let side = limits.max_texture_dimension_2d;
        ensure!(
            size.iter().all(|length| (1..=side).contains(length)),
            "a picture of {width} by {height} is beyond this device, which allows 1 to {side} a side"
        );
        ensure!(
            u64::from(width) * u64::from(height) <= MAX_PIXELS,
            "a picture of {width} by {height} is over the limit of {MAX_PIXELS} pixels"
        );
        self.checked(|| Ok(self.attachment(size, 1, format, 1).create_view(&Default::default())))
    }

    /// Copies a texture of 8-bit RGBA into memory.
    pub fn read(&self, texture: &wgpu::Texture) -> Result<RgbaImage> {
        let (width, height) = (texture.width(), texture.height());
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let (sender, mapped) = mpsc::channel();
        let buffer = self.checked(|| {
            let buffer = self.buffer(u64::from(stride) * u64::from(height), usage);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
            let mut encoder = self.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                texture.size(),
            );
            encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
            self.queue.submit([encoder.finish()]);
            self.device.poll(wgpu::PollType::wait_indefinitely()).about("the GPU did not finish")?;
            Ok(buffer)
        })?;
        let failure = "cannot read the picture back from the GPU";
        mapped.recv().about(failure)?.about(failure)?;
        let bytes = buffer.get_mapped_range(..).about(failure)?;
        let rows: Vec<_> = bytes.chunks(stride as usize).map(|row| &row[..4 * width as usize]).collect();
        Ok(RgbaImage::from_raw(width, height, rows.concat()).expect("the buffer was made to fit"))
    }

    /// Whether the driver has given up on the device, as it does when a shader runs for too long.
    pub fn is_lost(&self) -> bool {
        self.loss.get().is_some()
    }

    /// Turns what wgpu would panic on into an error.
    pub(crate) fn checked<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [Validation, Internal, OutOfMemory].map(|filter| self.device.push_error_scope(filter));
        let result = work();
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        match (self.loss.get(), errors.first()) {
            (Some(reason), _) => Err(Error::new(format_args!("the GPU device was lost: {}", reason.trim()))),
            (None, Some(error)) => Err(Error::new(format_args!("the GPU refused: {}", error.to_string().trim_end()))),
            (None, None) => result,
        }
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    pub(crate) fn attachment(
        &self,
        [width, height]: [u32; 2],
        layers: u32,
        format: wgpu::TextureFormat,
        samples: u32,
    ) -> wgpu::Texture {
        use wgpu::TextureUsages as Usage;
        let readable =
            if samples == 1 { Usage::TEXTURE_BINDING | Usage::COPY_SRC | Usage::COPY_DST } else { Usage::empty() };
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: layers },
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: Usage::RENDER_ATTACHMENT | readable,
            view_formats: &[],
        })
    }

    pub(crate) fn draw_mipmaps(&self, texture: &wgpu::Texture) {
        self.mipmapper.lock().expect("no user panics").draw(self, texture);
    }
}
