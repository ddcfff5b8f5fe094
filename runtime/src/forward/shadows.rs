//! Draws each light's shadow map, and a directional light's shadows as the camera sees them.

use glam::{Mat4, Vec3, Vec4};
use shaderport_manifest::{RenderPipeline, State, TextureDimension, engine};
use wgpu::TextureFormat::{Depth32Float, R8Unorm};

use super::recorder::Target;
use super::world::{Batch, World};
use super::{Frame, Viewpoint};
use crate::assets::cubemap::FACES;
use crate::draw::Lit;
use crate::engine::{Block, Shadow, View, caster_block, caster_pass, orthographic, perspective, view_matrix};
use crate::scene::{Light, LightType, Shadows, variants};
use crate::texture::layer_view;
use crate::{Bounds, Material, Result, Texture};

const DIRECTIONAL_SIZE: u32 = 2048;
const LOCAL_SIZE: u32 = 1024;
/// The near plane of a point or spot light, as a share of its range.
const NEAR_SHARE: f32 = 0.005;
/// It is never farther than Unity's default.
const FARTHEST_NEAR: f32 = 0.2;
/// A surface looks itself up at this share of its distance from a point or spot light, so as not to shade itself.
const LOOKUP_SHARE: f32 = 0.99;

impl Frame<'_> {
    /// Gives an entry for each light.
    pub(super) fn draw_shadows(&mut self) -> Result<Vec<Option<Shadow>>> {
        let lights = self.world.scene.lights.iter().enumerate();
        let shadows = lights.map(|(index, light)| {
            (light.casts_shadows() && !light.per_vertex).then(|| self.draw_shadow(index, light)).transpose()
        });
        let mut shadows = shadows.collect::<Result<Vec<_>>>()?;
        if self.world.materials.iter().any(|material| material.shader().manifest.pipeline == RenderPipeline::Universal)
        {
            self.gather_local_maps(&mut shadows);
        }
        Ok(shadows)
    }

    /// The universal pipeline draws all lights in one pass, so it needs their maps in one texture.
    fn gather_local_maps(&mut self, shadows: &mut [Option<Shadow>]) {
        let local = shadows.iter_mut().flatten().filter(|shadow| shadow.screen.is_none());
        let local: Vec<_> = local.take(engine::MAX_ADDITIONAL_LIGHTS as usize).collect();
        let layers = local.iter().map(|shadow| shadow.map.view.texture().depth_or_array_layers()).sum();
        if layers == 0 {
            return;
        }
        let size = [LOCAL_SIZE, LOCAL_SIZE, layers];
        let array = self.texture("local shadow maps", size, Depth32Float, 1, TextureDimension::D2Array);
        let mut z = 0;
        for shadow in local {
            let (map, origin) = (shadow.map.view.texture(), wgpu::Origin3d { x: 0, y: 0, z });
            let to = wgpu::TexelCopyTextureInfo { origin, ..array.view.texture().as_image_copy() };
            self.encoder.copy_texture_to_texture(map.as_image_copy(), to, map.size());
            shadow.copy = Some((array.clone(), z));
            z += map.depth_or_array_layers();
        }
    }

    fn draw_shadow(&mut self, index: usize, light: &Light) -> Result<Shadow> {
        let (side, layers, dimension) = match light.r#type {
            LightType::Directional => (DIRECTIONAL_SIZE, 1, TextureDimension::D2),
            LightType::Spot => (LOCAL_SIZE, 1, TextureDimension::D2),
            LightType::Point => (LOCAL_SIZE, 6, TextureDimension::Cube),
        };
        let map = self.texture(&format!("shadow map {index}"), [side, side, layers], Depth32Float, 1, dimension);
        let mut shadow =
            Shadow { map: map.clone(), screen: None, copy: None, from_world: Mat4::IDENTITY, cube_depth: Vec4::ZERO };
        let (view, near, far) = (view_matrix(light.pose()), (light.range * NEAR_SHARE).min(FARTHEST_NEAR), light.range);
        let to_uv = Mat4::from_translation(Vec3::new(0.5, 0.5, 0.0)) * Mat4::from_scale(Vec3::new(0.5, 0.5, 1.0));
        match light.r#type {
            LightType::Directional => {
                let Bounds { min, max } = shadowed_space(self.world, &self.view, light.pose().inverse());
                let texel = (max - min).truncate().max_element() / side as f32;
                shadow.from_world = to_uv * orthographic(min, max) * Mat4::from_translation(Vec3::Z * texel) * view;
                self.draw_casters(light, map.view, view, orthographic(min, max))?;
                shadow.screen = Some(self.collect(index, light, &shadow)?);
            }
            LightType::Spot => {
                let projection = perspective(light.spot_angle, 1.0, near, far);
                shadow.from_world = to_uv * projection * Mat4::from_scale(Vec3::splat(LOOKUP_SHARE)) * view;
                self.draw_casters(light, map.view, view, projection)?;
            }
            LightType::Point => {
                shadow.cube_depth = Vec4::new(far / (near - far), near * far / (near - far), 0.0, LOOKUP_SHARE);
                let projection = perspective(90.0, 1.0, near, far);
                // A face lies top row first, and what falls on its very edge must count as inside it.
                let inset = 1.0 - 0.5 / side as f32;
                let scale = Mat4::from_scale(Vec3::new(inset, -inset, 1.0) * LOOKUP_SHARE);
                shadow.from_world = to_uv * projection * scale * view_matrix(Mat4::IDENTITY);
                for ((forward, up), layer) in FACES.into_iter().zip(0..) {
                    let axes = [up.cross(forward), up, forward].map(|axis| axis.extend(0.0));
                    let pose = Mat4::from_cols(axes[0], axes[1], axes[2], Vec3::from(light.position).extend(1.0));
                    let face = self
                        .renderer
                        .faces
                        .get((map.view.clone(), layer), |_| layer_view(map.view.texture(), layer, 0));
                    self.draw_casters(light, face, view_matrix(pose), projection)?;
                }
            }
        }
        Ok(shadow)
    }

    fn draw_casters(&mut self, light: &Light, map: wgpu::TextureView, view: Mat4, projection: Mat4) -> Result<()> {
        let (world, target) = (self.world, &Target { depth: Some(map), ..Target::default() });
        // A cubemap's faces alone lie top row first.
        let flipped = light.r#type != LightType::Point;
        // The wider the filter, the farther up a slope it looks.
        let slope = if light.shadows == Shadows::Soft { 4.0 } else { 2.0 };
        let adjust = &|state: &mut State| {
            (state.depth_stencil.depth_bias, state.depth_stencil.depth_bias_slope_scale) = (0, -slope)
        };
        let from = Viewpoint { target, frame: self.push_matrices(view, projection, flipped), flipped, adjust };
        let lit = Lit { keywords: variants::caster(light), ..self.lit_by(&caster_block(light)) };
        self.draw_objects(target, |frame, batch| {
            let surface = world.surface(batch);
            let pass = caster_pass(&surface.material.shader().manifest).filter(|_| batch.casts_shadows);
            pass.into_iter().map(|pass| frame.call(surface, pass, &lit, from)).collect()
        })
    }

    fn collect(&mut self, index: usize, light: &Light, shadow: &Shadow) -> Result<Texture> {
        let screen = self.screen_texture(&format!("screen shadows {index}"), R8Unorm);
        let mut lit = self.lit_by(&Block::lit_by(Some(light), Some(shadow), self.world.scene.color_space));
        lit.textures.push(("_MainLightShadowmapTexture".into(), shadow.map.clone()));
        let material = Material::new(self.renderer.internal.collect_shadows.clone());
        self.cover(&material, &lit, &Target { color: Some(screen.view.clone()), ..Target::default() })?;
        Ok(screen)
    }
}

/// The box, in a directional light's axes, that holds every shadow which the camera may see and whatever casts it.
fn shadowed_space(world: &World, camera: &View, to_light: Mat4) -> Bounds {
    let around = |wanted: fn(&Batch) -> bool| {
        let items = world
            .items
            .iter()
            .map(|item| (&world.batches[item.batch], item.transform))
            .filter(|(batch, _)| wanted(batch));
        let boxes = items.map(|(batch, transform)| batch.bounds.transformed(to_light * transform));
        let Bounds { min, max } = Bounds::around(boxes.flat_map(|bounds| [bounds.min, bounds.max]));
        // Vertex programs move vertices beyond their mesh's bounds.
        let margin = (max - min).max_element() * 0.1;
        Bounds { min: min - margin, max: max + margin }
    };
    let (all, casters) = (around(|_| true), around(|batch| batch.casts_shadows));
    let seen = Bounds::around(camera.corners().map(|corner| to_light.transform_point3(corner)));
    let (min, max) = (casters.min.max(seen.min).with_z(all.min.z), casters.max.min(seen.max).with_z(all.max.z));
    if min.cmplt(max).all() { Bounds { min, max } } else { Bounds { min: Vec3::ZERO, max: Vec3::ONE } }
}
