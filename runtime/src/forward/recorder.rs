//! Records draws into one set of attachments, in as few render passes as copies between them allow.

use crate::draw::{Attachments, Call, Draw, Drawer, Slot};

/// Where draws go.
#[derive(Clone, Default)]
pub(super) struct Target {
    pub color: Option<wgpu::TextureView>,
    /// Receives `color` when that has several samples.
    pub resolved: Option<wgpu::TextureView>,
    pub depth: Option<wgpu::TextureView>,
    /// Without one, the colour is kept. Depth and stencil always start cleared.
    pub clear: Option<wgpu::Color>,
}

impl Target {
    pub fn attachments(&self) -> Attachments {
        let [color, depth] = [&self.color, &self.depth].map(|view| view.as_ref().map(|view| view.texture().format()));
        Attachments { color, depth, samples: self.color.as_ref().map_or(1, |view| view.texture().sample_count()) }
    }

    fn begin(&self, encoder: &mut wgpu::CommandEncoder, resumed: bool) -> wgpu::RenderPass<'static> {
        fn operations<V>(clear: Option<V>, resumed: bool) -> wgpu::Operations<V> {
            wgpu::Operations {
                load: clear.filter(|_| !resumed).map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
                store: wgpu::StoreOp::Store,
            }
        }
        let color = self.color.as_ref().map(|view| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: self.resolved.as_ref(),
            ops: operations(self.clear, resumed),
        });
        let depth_stencil_attachment = self.depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(operations(Some(0.0), resumed)),
            stencil_ops: view.texture().format().has_stencil_aspect().then(|| operations(Some(0), resumed)),
        });
        let color_attachments = if color.is_some() { std::slice::from_ref(&color) } else { &[] };
        encoder
            .begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments,
                depth_stencil_attachment,
                ..Default::default()
            })
            .forget_lifetime()
    }
}

/// The last render pass is recorded when this is dropped.
pub(super) struct Recorder<'a> {
    encoder: &'a mut wgpu::CommandEncoder,
    drawer: &'a mut Drawer,
    target: &'a Target,
    /// Absent only after a copy.
    pass: Option<wgpu::RenderPass<'static>>,
    waiting: Vec<Draw<'a>>,
}

impl<'a> Recorder<'a> {
    pub fn new(encoder: &'a mut wgpu::CommandEncoder, drawer: &'a mut Drawer, target: &'a Target) -> Self {
        Self { pass: Some(target.begin(encoder, false)), encoder, drawer, target, waiting: Vec::new() }
    }

    pub fn draw(&mut self, call: &'a Call, object: Slot) {
        self.waiting.push((call, object));
    }

    /// Draws with every depth at the far plane.
    pub fn draw_farthest(&mut self, call: &'a Call, object: Slot) {
        self.set_nearest_depth(0.0);
        self.draw(call, object);
        self.set_nearest_depth(1.0);
    }

    /// Copies what has been drawn so far.
    pub fn grab(&mut self, into: &wgpu::TextureView) {
        self.flush();
        self.pass = None;
        copy(self.encoder, self.picture(), into.texture());
    }

    /// Records the draws that are waiting. Those on either side of this never share a bundle.
    pub fn flush(&mut self) {
        if !self.waiting.is_empty() {
            let pass = self.pass.get_or_insert_with(|| self.target.begin(self.encoder, true));
            self.drawer.record(pass, Some(self.target.attachments()), &self.waiting);
            self.waiting.clear();
        }
    }

    fn picture(&self) -> &'a wgpu::Texture {
        self.target.resolved.as_ref().or(self.target.color.as_ref()).expect("the camera draws in colour").texture()
    }

    fn set_nearest_depth(&mut self, depth: f32) {
        self.flush();
        let (width, height) = (self.picture().width() as f32, self.picture().height() as f32);
        let pass = self.pass.get_or_insert_with(|| self.target.begin(self.encoder, true));
        pass.set_viewport(0.0, 0.0, width, height, 0.0, depth);
    }
}

impl Drop for Recorder<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

pub(super) fn copy(encoder: &mut wgpu::CommandEncoder, from: &wgpu::Texture, to: &wgpu::Texture) {
    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
}
