//! Draws the textures of the opaque objects' depth and normals, when something reads them.

use shaderport_manifest::{DrawPass, Manifest};
use wgpu::TextureFormat::{Depth32Float, Rgba8Unorm, Rgba16Float};

use super::recorder::Target;
use super::{Frame, only_pass};
use crate::draw::Surface;
use crate::engine::{depth_passes, normals_pass};
use crate::{Material, Result, Texture};

impl Frame<'_> {
    pub(super) fn draw_prepasses(&mut self) -> Result<()> {
        let world = self.world;
        let has_screen_shadows = world.scene.lights.iter().any(|light| light.is_directional() && light.casts_shadows());
        if has_screen_shadows || world.reads("_CameraDepthTexture") {
            let depth = self.screen_texture("_CameraDepthTexture", Depth32Float);
            self.draw_opaque(&Target { depth: Some(depth.view.clone()), ..Target::default() }, depth_passes)?;
            self.textures.push(("_CameraDepthTexture".into(), depth));
        }
        if world.reads("_CameraNormalsTexture") {
            let normals = self.screen_texture("_CameraNormalsTexture", Rgba16Float);
            let target = self.normals_target(&normals, wgpu::Color::TRANSPARENT);
            self.draw_opaque(&target, |manifest| normals_pass(manifest).into_iter().collect())?;
            self.textures.push(("_CameraNormalsTexture".into(), normals));
        }
        if world.reads("_CameraDepthNormalsTexture") {
            self.draw_depth_normals()?;
        }
        Ok(())
    }

    fn normals_target(&mut self, color: &Texture, clear: wgpu::Color) -> Target {
        let depth = self.screen_texture("depth for normals", Depth32Float).view;
        Target { color: Some(color.view.clone()), resolved: None, depth: Some(depth), clear: Some(clear) }
    }

    fn draw_opaque(&mut self, target: &Target, passes_of: fn(&Manifest) -> Vec<&DrawPass>) -> Result<()> {
        let (world, lit, from) = (self.world, self.no_light(), self.viewpoint(target));
        self.draw_objects(target, |frame, batch| {
            let surface = world.surface(batch);
            let passes = passes_of(&surface.material.shader().manifest).into_iter().filter(|_| world.is_opaque(batch));
            passes.map(|pass| frame.call(surface, pass, &lit, from)).collect()
        })
    }

    /// As in Unity, one shader replaces those whose `RenderType` it knows, so vertex programs play no part.
    fn draw_depth_normals(&mut self) -> Result<()> {
        let texture = self.screen_texture("_CameraDepthNormalsTexture", Rgba8Unorm);
        let target = self.normals_target(&texture, wgpu::Color { r: 0.5, g: 0.5, b: 1.0, a: 1.0 });
        let (world, lit, from) = (self.world, self.no_light(), self.viewpoint(&target));
        self.draw_objects(&target, |frame, batch| {
            let surface = world.surface(batch);
            let mut material = Material::new(frame.renderer.internal.depth_normals.clone());
            let render_type = surface.material.shader().manifest.tags.get("rendertype");
            match render_type.map(|name| name.to_ascii_lowercase()).as_deref() {
                Some("opaque") => drop(material.values.numbers.insert("_Cutoff".into(), 0.0.into())),
                Some("transparentcutout") => copy_cutout(surface.material, &mut material),
                _ => return Ok(Vec::new()),
            }
            Ok(vec![frame.call(
                Surface { material: &material, ..surface },
                only_pass(material.shader()),
                &lit,
                from,
            )?])
        })?;
        self.textures.push(("_CameraDepthNormalsTexture".into(), texture));
        Ok(())
    }
}

fn copy_cutout(from: &Material, to: &mut Material) {
    let Some(texture) = from.values.textures.get("_MainTex") else { return };
    to.values.textures.insert("_MainTex".into(), texture.clone());
    to.values.numbers.insert("_Color".into(), [1.0; 4].into());
    let values = ["_MainTex_ST", "_Color", "_Cutoff"].map(|name| Some((name.into(), from.value(name)?)));
    to.values.numbers.extend(values.into_iter().flatten());
}
