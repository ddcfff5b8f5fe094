//! A frame's lights, and the steps that draw a material under them.

use glam::Vec3;
use shaderport_manifest::{ColorSpace, DrawPass, Manifest, Pass, RenderPipeline, TextureDimension, engine};

use super::{Block, Shadow, View, passes};
use crate::assets::generated;
use crate::cache::Cache;
use crate::draw::{EngineTextures, Lit, Uniforms};
use crate::error::ensure;
use crate::scene::variants::{self, Keywords};
use crate::scene::{Light, LightType, Scene, TextureSettings, Wrap};
use crate::{Gpu, Result, Texture};

/// The position and range of a light that leaves farther objects alone.
pub(crate) type Reach = (Vec3, f32);

/// One thing to do for an object.
pub(crate) enum Step<'a> {
    Draw { pass: &'a DrawPass, lit: Lit, reach: Option<Reach> },
    Grab(&'a str),
}

/// Indexed by whether the object receives shadows.
type ByShadowing<T> = [T; 2];

pub(crate) struct Lighting {
    /// For a shader with a `ForwardAdd` pass, and for one without.
    base: [ByShadowing<Lit>; 2],
    vertex: Lit,
    additive: Vec<(ByShadowing<Lit>, Option<Reach>)>,
    additional_count: usize,
}

impl Lighting {
    /// `textures` and `shadows` have an entry for each of the scene's lights.
    pub fn new(
        uniforms: &mut Uniforms,
        scene: &Scene,
        view: &View,
        textures: Vec<EngineTextures>,
        shadows: &[Option<Shadow>],
    ) -> Self {
        let (lights, color_space) = (&scene.lights[..], scene.color_space);
        let main = Light::main(lights);
        let others = || lights.iter().enumerate().filter(move |&(index, _)| Some(index) != main);
        let (main_light, main_shadow) =
            (main.map(|index| &lights[index]), main.and_then(|index| shadows[index].as_ref()));
        let mut main_block = Block::lit_by(main_light, main_shadow, color_space);
        main_block.set_additional_lights(others().map(|(index, light)| (light, shadows[index].as_ref())), color_space);
        let layers = shadows.iter().flatten().find_map(|shadow| shadow.copy.as_ref());
        let layers = Vec::from_iter(layers.map(|(array, _)| ("_AdditionalShadowLayers".into(), array.clone())));

        let base = [false, true].map(|unadded| {
            let mut block = main_block.clone();
            block.set_four_lights(variants::vertex_lights(lights, unadded), color_space);
            let block = block.push(uniforms);
            [false, true].map(|shadowed| {
                let shadowed = shadowed && shadows.iter().any(Option::is_some);
                let textures = [shadow_textures(main_shadow.filter(|_| shadowed)), layers.clone()].concat();
                Lit { block, keywords: variants::base(lights, shadowed, unadded), textures }
            })
        });
        let additive = others().filter(|(_, light)| !light.per_vertex).map(|(index, light)| {
            let block = Block::lit_by(Some(light), shadows[index].as_ref(), color_space).push(uniforms);
            let lit = [false, true].map(|shadowed| {
                let shadow = shadows[index].as_ref().filter(|_| shadowed);
                let textures = [textures[index].clone(), shadow_textures(shadow)].concat();
                Lit { block, keywords: variants::additive(light, shadow.is_some()), textures }
            });
            (lit, (!light.is_directional()).then(|| (light.position.into(), light.range)))
        });
        let additive = additive.collect();
        main_block.set_eight_lights(
            main_light.into_iter().chain(others().map(|(_, light)| light)),
            view.view,
            color_space,
        );
        let vertex = Lit { block: main_block.push(uniforms), keywords: Keywords::new(), textures: Vec::new() };
        Self { base, vertex, additive, additional_count: others().count() }
    }

    /// For a pass that takes no light of its own, though it may read any.
    pub fn unlit(&self) -> &Lit {
        &self.vertex
    }

    /// What Unity's forward renderer does for an object, in order.
    pub fn steps<'a>(&self, manifest: &'a Manifest, shadowed: bool) -> Result<Vec<Step<'a>>> {
        let draw = |pass, lit: &Lit, reach| Step::Draw { pass, lit: lit.clone(), reach };
        if manifest.pipeline == RenderPipeline::Universal {
            let limit = engine::MAX_ADDITIONAL_LIGHTS as usize;
            ensure!(
                self.additional_count <= limit,
                "{}: a universal shader takes the main light and at most {limit} more",
                manifest.name
            );
            let lit = &self.base[0][usize::from(shadowed)];
            return Ok(passes::universal_passes(manifest).into_iter().map(|pass| draw(pass, lit, None)).collect());
        }
        let base = &self.base[usize::from(!passes::has(manifest, "forwardadd"))][usize::from(shadowed)];
        let mut steps = Vec::new();
        for pass in &manifest.passes {
            match pass {
                Pass::Grab { texture } => steps.push(Step::Grab(texture)),
                Pass::Draw(pass) => match pass.light_mode.as_str() {
                    "forwardbase" => steps.push(draw(pass, base, None)),
                    "forwardadd" => steps.extend(
                        self.additive.iter().map(|(lit, reach)| draw(pass, &lit[usize::from(shadowed)], *reach)),
                    ),
                    "vertex" if !passes::has(manifest, "forwardbase") => steps.push(draw(pass, &self.vertex, None)),
                    "always" | "srpdefaultunlit" => steps.push(draw(pass, &self.vertex, None)),
                    _ => {}
                },
            }
        }
        Ok(steps)
    }
}

fn shadow_textures(shadow: Option<&Shadow>) -> EngineTextures {
    let named = |shadow: &Shadow| {
        let for_built_in = shadow.screen.as_ref().unwrap_or(&shadow.map);
        vec![
            ("_ShadowMapTexture".into(), for_built_in.clone()),
            ("_MainLightShadowmapTexture".into(), shadow.map.clone()),
        ]
    };
    shadow.map(named).unwrap_or_default()
}

/// The textures that lights and ambient light bring with them.
pub(crate) struct LightTextures {
    gpu: Gpu,
    tables: Cache<&'static str, Texture>,
    reflections: Cache<(Vec<u32>, ColorSpace), Texture>,
}

impl LightTextures {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), tables: Cache::new(u32::MAX), reflections: Cache::new(1) }
    }

    /// `_LightTexture0` and `_LightTextureB0`.
    pub fn of(&mut self, light: &Light, cookie: Option<&Texture>) -> Result<EngineTextures> {
        let mut table = |name, make: fn() -> image::DynamicImage| {
            let settings = TextureSettings { wrap: Some(Wrap::Clamp), mipmaps: Some(false), ..Default::default() };
            self.tables.try_get(name, |_| {
                Texture::upload(&self.gpu, vec![make()], TextureDimension::D2, &settings, ColorSpace::Gamma)
            })
        };
        let falloff = table("falloff", generated::falloff_table)?;
        let first = match (cookie, light.r#type) {
            (Some(cookie), LightType::Spot) => Texture { sampler: falloff.sampler, ..cookie.clone() },
            (Some(cookie), _) => cookie.clone(),
            (None, LightType::Spot) => table("spot", generated::spot_cookie)?,
            (None, _) => falloff.clone(),
        };
        Ok(vec![("_LightTexture0".into(), first), ("_LightTextureB0".into(), falloff)])
    }

    /// `unity_SpecCube0` and `unity_SpecCube1`: the given cubemap, or else the ambient colours.
    pub fn reflections(&mut self, scene: &Scene, given: Option<&Texture>) -> Result<EngineTextures> {
        let ambient = &scene.ambient;
        let colors = [ambient.sky, ambient.equator, ambient.ground].map(|color| color.0.map(f32::to_bits)).concat();
        let settings = TextureSettings { mipmaps: Some(false), ..Default::default() };
        let make = |_: &_| {
            Texture::upload(
                &self.gpu,
                generated::ambient_faces(ambient),
                TextureDimension::Cube,
                &settings,
                scene.color_space,
            )
        };
        let cubemap = given.cloned().map_or_else(|| self.reflections.try_get((colors, scene.color_space), make), Ok)?;
        self.reflections.end_frame();
        Ok(vec![("unity_SpecCube0".into(), cubemap.clone()), ("unity_SpecCube1".into(), cubemap)])
    }
}
