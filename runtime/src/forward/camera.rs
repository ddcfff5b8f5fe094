//! Draws the camera's picture: the background, opaque objects, the skybox, and transparent objects from far to near.

use shaderport_manifest::{ColorSpace, Pass};
use wgpu::TextureFormat;

use super::Frame;
use super::recorder::{Recorder, Target};
use super::world::Batch;
use crate::draw::Call;
use crate::engine::{Lighting, Reach, Step, working_color};
use crate::{Material, Result, Texture};

/// The grab texture that is copied anew for each object. One with any other name is copied once a frame.
const UNNAMED_GRAB: &str = "_GrabTexture";

/// A step of one batch, ready to record.
enum Action<'a> {
    Draw(Call, Option<Reach>),
    Grab(&'a str, Texture),
}

impl<'a> Frame<'a> {
    pub(super) fn color_format(&self) -> TextureFormat {
        match self.world.scene.color_space {
            _ if self.world.scene.hdr => TextureFormat::Rgba16Float,
            ColorSpace::Gamma => TextureFormat::Rgba8Unorm,
            ColorSpace::Linear => TextureFormat::Rgba8UnormSrgb,
        }
    }

    pub(super) fn draw_camera(&mut self, lighting: &Lighting) -> Result<Texture> {
        let world = self.world;
        let picture = self.screen_texture("picture", self.color_format());
        let target = &self.camera_target(&picture);
        for pass in world.materials.iter().flat_map(|material| &material.shader().manifest.passes) {
            if let Pass::Grab { texture } = pass {
                self.grab_texture(texture);
            }
        }
        let opaque_copy = world.reads("_CameraOpaqueTexture").then(|| self.grab_texture("_CameraOpaqueTexture"));

        let backdrop = world.image.as_ref().map(|image| self.copying(image, [0.0; 4]));
        let backdrop = backdrop.map(|material| self.covering_call(&material, lighting.unlit(), target)).transpose()?;
        let (skybox, around_camera) = self.skybox_calls(lighting, target)?;
        let actions =
            world.batches.iter().map(|batch| self.actions(batch, lighting, target)).collect::<Result<Vec<_>>>()?;
        let order = self.order();
        let (opaque, transparent) =
            order.split_at(order.partition_point(|&index| world.is_opaque(&world.batches[world.items[index].batch])));

        let mut recorder = Recorder::new(&mut self.encoder, &mut self.renderer.drawer, target);
        let mut grabbed = Vec::new();
        backdrop.iter().for_each(|call| recorder.draw(call, self.identity));
        for (indices, sky, copy) in [(opaque, &skybox[..], opaque_copy), (transparent, &[], None)] {
            for (item, object) in indices.iter().map(|&index| (&world.items[index], self.objects[index])) {
                for action in &actions[item.batch] {
                    match action {
                        Action::Draw(_, Some((light, range))) if world.bounds(item).distance(*light) > *range => {}
                        Action::Draw(call, _) => recorder.draw(call, object),
                        Action::Grab(name, _) if grabbed.contains(name) => {}
                        Action::Grab(name, texture) => {
                            recorder.grab(&texture.view);
                            grabbed.extend((*name != UNNAMED_GRAB).then_some(*name));
                        }
                    }
                }
            }
            // The order of transparent objects changes as they move, which must not undo the opaque ones' bundle.
            recorder.flush();
            sky.iter().for_each(|call| recorder.draw_farthest(call, around_camera));
            copy.iter().for_each(|texture| recorder.grab(&texture.view));
        }
        Ok(picture)
    }

    /// A material that copies a texture, with the options that `internal.wgsl` lists.
    pub(super) fn copying(&self, texture: &Texture, options: [f32; 4]) -> Material {
        let mut material = Material::new(self.renderer.internal.copy.clone());
        material.values.textures.insert("_MainTex".into(), texture.clone());
        material.values.numbers.insert("_Options".into(), options.into());
        material
    }

    fn camera_target(&mut self, picture: &Texture) -> Target {
        let (scene, color_format) = (self.world.scene, self.color_format());
        let has_float_depth =
            self.renderer.drawer.gpu.device.features().contains(wgpu::Features::DEPTH32FLOAT_STENCIL8);
        let depth_format =
            if has_float_depth { TextureFormat::Depth32FloatStencil8 } else { TextureFormat::Depth24PlusStencil8 };
        let mut sampled = |purpose, format| self.multisampled_screen_texture(purpose, format, scene.samples).view;
        let [r, g, b, a] = working_color(scene.background, scene.color_space).to_array().map(f64::from);
        let (color, resolved) = match scene.samples {
            1 => (picture.view.clone(), None),
            _ => (sampled("samples", color_format), Some(picture.view.clone())),
        };
        Target {
            color: Some(color),
            resolved,
            depth: Some(sampled("depth", depth_format)),
            clear: Some(wgpu::Color { r, g, b, a }),
        }
    }

    /// A copy of the picture that every shader can read under this name.
    fn grab_texture(&mut self, name: &str) -> Texture {
        let texture = self.screen_texture(&format!("grab {name}"), self.color_format());
        if self.textures.iter().all(|(other, _)| other != name) {
            self.textures.push((name.into(), texture.clone()));
        }
        texture
    }

    fn actions(&mut self, batch: &'a Batch, lighting: &Lighting, target: &Target) -> Result<Vec<Action<'a>>> {
        let (world, surface) = (self.world, self.world.surface(batch));
        let manifest = &surface.material.shader().manifest;
        // Screen-space shadows are those of the opaque objects, whereas a universal shader looks up its own.
        let can_receive = world.is_opaque(batch) || manifest.pipeline == shaderport_manifest::RenderPipeline::Universal;
        let steps = lighting.steps(manifest, batch.receives_shadows && can_receive)?;
        let action = |step| match step {
            Step::Draw { pass, lit, reach } => {
                Ok(Action::Draw(self.call(surface, pass, &lit, self.viewpoint(target))?, reach))
            }
            Step::Grab(name) => Ok(Action::Grab(name, self.grab_texture(name))),
        };
        steps.into_iter().map(action).collect()
    }

    /// The items by queue. Within one, opaque items keep to their batches and transparent ones go from far to near.
    fn order(&self) -> Vec<usize> {
        let (world, pose) = (self.world, self.view.pose());
        let keys = world.items.iter().enumerate().map(|(index, item)| {
            let batch = &world.batches[item.batch];
            let offset = || item.transform.transform_point3(batch.bounds.center()) - pose.w_axis.truncate();
            let rank = match world.is_opaque(batch) {
                true => item.batch as f32,
                false if self.view.is_orthographic() => -offset().dot(pose.z_axis.truncate()),
                false => -offset().length(),
            };
            (world.materials[batch.material].queue, rank, index)
        });
        let mut keys: Vec<_> = keys.collect();
        keys.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        keys.into_iter().map(|(.., index)| index).collect()
    }
}
