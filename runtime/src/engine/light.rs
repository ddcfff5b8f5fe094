//! Fills the light block, as the library's `AutoLight.cginc` and `RealtimeLights.hlsl` read it.

use glam::{Mat4, Vec3, Vec4};
use shaderport_manifest::{ColorSpace, engine};

use super::{Block, rows, working_color};
use crate::Texture;
use crate::scene::{Color, Light, LightType, Shadows};

/// The inner cone of a spot light in the universal pipeline, as a share of the outer one.
const INNER_CONE: f32 = 0.73;

/// A light's shadow map.
pub(crate) struct Shadow {
    pub map: Texture,
    /// For a directional light, its shadows as the camera sees them.
    pub screen: Option<Texture>,
    /// For a point or spot light in the universal pipeline: the array that holds a copy of the map, and its first layer.
    pub copy: Option<(Texture, u32)>,
    /// To the map's uv and depth. For a point light, that is from an offset in the axes of a face.
    pub from_world: Mat4,
    /// `_LightProjectionParams`, for a point light.
    pub cube_depth: Vec4,
}

/// For drawing into a light's shadow map. The bias is all in the depth state and the lookup, so that casters keep
/// their shape.
pub(crate) fn caster_block(light: &Light) -> Block {
    let mut block = Block::lit_by(Some(light), None, ColorSpace::Gamma);
    block.set("unity_LightShadowBias", [0.0, f32::from(light.is_directional()), 0.0, 0.0]);
    block.set("_LightDirection", light.backward().extend(0.0));
    block.set("_LightPosition", place(light));
    block
}

impl Block {
    /// A light block for the one light that a pass draws per pixel, if it has one.
    pub fn lit_by(light: Option<&Light>, shadow: Option<&Shadow>, color_space: ColorSpace) -> Self {
        let mut block = Self::new(engine::LIGHT);
        // Shaders normalise the direction even when there is no light.
        let direction = light.map_or(Vec4::Z, place);
        block.set("_WorldSpaceLightPos0", direction);
        block.set("_MainLightPosition", direction);
        block.set("unity_LightData", [0.0, 0.0, 1.0, 0.0]);
        let Some(light) = light else { return block };
        block.set("_LightColor0", color(light, color_space));
        block.set("_MainLightColor", universal_color(light, color_space));
        block.set("_LightPositionRange", Vec3::from(light.position).extend(1.0 / light.range));
        block.set_matrix("unity_WorldToLight", world_to_light(light));
        block.set("_LightShadowData", [1.0 - light.shadow_strength, 0.0, 0.0, 0.0]);
        if let Some(shadow) = shadow {
            block.set_matrix("unity_WorldToShadow", shadow.from_world);
            block.set_matrix("_MainLightWorldToShadow", shadow.from_world);
            block.set("_LightProjectionParams", shadow.cube_depth);
            block.set("_MainLightShadowParams", shadow_parameters(light, 0));
            block.set("_MainLightShadowmapSize", shadow.map.texel_size());
        }
        block
    }

    /// The four lights that a base pass sums per vertex.
    pub(super) fn set_four_lights<'a>(&mut self, lights: impl Iterator<Item = &'a Light>, color_space: ColorSpace) {
        for (lane, light) in lights.take(4).enumerate() {
            for (name, coordinate) in
                ["unity_4LightPosX0", "unity_4LightPosY0", "unity_4LightPosZ0"].into_iter().zip(light.position)
            {
                self.member(name)[0][lane] = coordinate;
            }
            self.member("unity_4LightAtten0")[0][lane] = falloff(light);
            self.member("unity_LightColor")[lane] = color(light, color_space);
        }
    }

    /// The eight lights of a `Vertex` pass, in view space.
    pub(super) fn set_eight_lights<'a>(
        &mut self,
        lights: impl Iterator<Item = &'a Light>,
        view: Mat4,
        color_space: ColorSpace,
    ) {
        self.member("unity_LightPosition").fill(Vec4::Z);
        self.member("unity_LightAtten").fill(Vec4::new(-1.0, 1.0, 0.0, 1.0));
        for (index, light) in lights.take(8).enumerate() {
            let [edge, core] = [2.0, 4.0].map(|part| (light.spot_angle / part).to_radians().cos());
            let [x, y] = if light.r#type == LightType::Spot { [edge, 1.0 / (core - edge)] } else { [-1.0, 1.0] };
            let range = if light.is_directional() { f32::MAX } else { light.range * light.range };
            self.member("unity_LightColor")[index] = color(light, color_space);
            self.member("unity_LightPosition")[index] = view * place(light);
            self.member("unity_SpotDirection")[index] = view * light.backward().extend(0.0);
            self.member("unity_LightAtten")[index] = Vec4::new(x, y, falloff(light), range);
        }
    }

    /// The lights that the universal pipeline's forward pass loops over.
    pub(super) fn set_additional_lights<'a>(
        &mut self,
        lights: impl Iterator<Item = (&'a Light, Option<&'a Shadow>)>,
        color_space: ColorSpace,
    ) {
        for (index, (light, shadow)) in lights.take(engine::MAX_ADDITIONAL_LIGHTS as usize).enumerate() {
            let [outer, inner] = [1.0, INNER_CONE].map(|share| (light.spot_angle * share / 2.0).to_radians().cos());
            let sharpness = 1.0 / (inner - outer).max(0.001);
            let [z, w] = if light.r#type == LightType::Spot { [sharpness, -sharpness * outer] } else { [0.0, 1.0] };
            self.member("_AdditionalLightsPosition")[index] = place(light);
            self.member("_AdditionalLightsColor")[index] = universal_color(light, color_space);
            self.member("_AdditionalLightsAttenuation")[index] = Vec4::new(falloff(light) / 25.0, 0.0, z, w);
            self.member("_AdditionalLightsSpotDir")[index] = light.backward().extend(0.0);
            self.member("_AdditionalLightsCount")[0].x += 1.0;
            self.member("unity_LightData")[0].y += 1.0;
            if let Some(&Shadow { copy: Some((_, layer)), from_world, .. }) = shadow {
                self.member("_AdditionalShadowParams")[index] = shadow_parameters(light, layer);
                self.member("_AdditionalLightsToShadow")[4 * index..][..4].copy_from_slice(&rows(from_world));
            }
        }
    }
}

/// The direction toward a directional light, or another light's position.
fn place(light: &Light) -> Vec4 {
    if light.is_directional() { light.backward().extend(0.0) } else { Vec3::from(light.position).extend(1.0) }
}

fn shadow_parameters(light: &Light, layer: u32) -> Vec4 {
    let (is_soft, is_point) = (light.shadows == Shadows::Soft, light.r#type == LightType::Point);
    Vec4::new(light.shadow_strength, is_soft.into(), is_point.into(), layer as f32)
}

fn falloff(light: &Light) -> f32 {
    if light.is_directional() { 0.0 } else { 25.0 / (light.range * light.range) }
}

/// The built-in pipeline applies the intensity before it leaves sRGB.
fn color(light: &Light, color_space: ColorSpace) -> Vec4 {
    working_color(Color(light.color.0.map(|channel| channel * light.intensity)), color_space)
}

fn universal_color(light: &Light, color_space: ColorSpace) -> Vec4 {
    working_color(light.color, color_space) * light.intensity
}

fn world_to_light(light: &Light) -> Mat4 {
    let mut shape = Mat4::from_scale(Vec3::splat(1.0 / light.range));
    match light.r#type {
        LightType::Point => {}
        LightType::Spot => {
            shape.z_axis.w = 2.0 * (light.spot_angle / 2.0).to_radians().tan() / light.range;
            shape.w_axis.w = 0.0;
        }
        LightType::Directional => {
            shape = Mat4::from_translation(Vec3::new(0.5, 0.5, 0.0))
                * Mat4::from_scale(Vec3::splat(1.0 / light.cookie_size));
        }
    }
    shape * light.pose().inverse()
}
