//! The uniforms and textures that Unity's engine supplies, under Unity's names.
//!
//! A uniform of one of these names reads the engine's value, whether our library or the author declared it. Stored
//! manifests rely on the offsets, so a new member goes at the end of its block.

use crate::MemberType::{self, Mat4x4f, Vec4f};
use crate::{BlockName, Member};

/// A name, its type, and its length if it is an array.
pub type Entry = (&'static str, MemberType, Option<u32>);

/// How many lights besides the main one the universal pipeline's forward pass loops over.
pub const MAX_ADDITIONAL_LIGHTS: u32 = 8;

const fn vector(name: &'static str) -> Entry {
    (name, Vec4f, None)
}

const fn vectors(name: &'static str, count: u32) -> Entry {
    (name, Vec4f, Some(count))
}

const fn matrix(name: &'static str) -> Entry {
    (name, Mat4x4f, None)
}

/// What changes with the camera and the time.
pub const FRAME: &[Entry] = &[
    matrix("unity_MatrixVP"),
    vector("_Time"),
    vector("_WorldSpaceCameraPos"),
    vector("_ScreenParams"),
    vector("_ProjectionParams"),
    vector("_ZBufferParams"),
    vector("_SinTime"),
    vector("_CosTime"),
    vector("unity_DeltaTime"),
    vector("unity_OrthoParams"),
    matrix("unity_MatrixV"),
    matrix("glstate_matrix_projection"),
    matrix("unity_MatrixInvV"),
    matrix("unity_MatrixInvP"),
    matrix("unity_MatrixInvVP"),
    matrix("unity_CameraProjection"),
    matrix("unity_CameraInvProjection"),
    matrix("unity_WorldToCamera"),
    matrix("unity_CameraToWorld"),
    vectors("unity_CameraWorldClipPlanes", 6),
    vector("unity_SHAr"),
    vector("unity_SHAg"),
    vector("unity_SHAb"),
    vector("unity_SHBr"),
    vector("unity_SHBg"),
    vector("unity_SHBb"),
    vector("unity_SHC"),
    vector("unity_SpecCube0_HDR"),
    vector("glstate_lightmodel_ambient"),
    vector("unity_AmbientSky"),
    vector("unity_AmbientEquator"),
    vector("unity_AmbientGround"),
    vector("unity_IndirectSpecColor"),
    vector("unity_FogColor"),
    vector("unity_FogParams"),
    vector("_TimeParameters"),
    vector("_ScaledScreenParams"),
    vector("_ScreenSize"),
    vector("_GlossyEnvironmentColor"),
];

/// What changes with the light that a pass is drawn for.
pub const LIGHT: &[Entry] = &[
    vector("_WorldSpaceLightPos0"),
    vector("_LightColor0"),
    matrix("unity_WorldToLight"),
    vector("_LightPositionRange"),
    vector("_LightProjectionParams"),
    vector("_LightShadowData"),
    vector("unity_LightShadowBias"),
    ("unity_WorldToShadow", Mat4x4f, Some(4)),
    vector("unity_4LightPosX0"),
    vector("unity_4LightPosY0"),
    vector("unity_4LightPosZ0"),
    vector("unity_4LightAtten0"),
    vectors("unity_LightColor", 8),
    vectors("unity_LightPosition", 8),
    vectors("unity_LightAtten", 8),
    vectors("unity_SpotDirection", 8),
    vector("_MainLightPosition"),
    vector("_MainLightColor"),
    ("_MainLightWorldToShadow", Mat4x4f, Some(5)),
    vector("_MainLightShadowParams"),
    vector("_MainLightShadowmapSize"),
    vector("_ShadowBias"),
    vector("_LightDirection"),
    vector("_LightPosition"),
    vector("unity_LightData"),
    vector("_AdditionalLightsCount"),
    vectors("_AdditionalLightsPosition", MAX_ADDITIONAL_LIGHTS),
    vectors("_AdditionalLightsColor", MAX_ADDITIONAL_LIGHTS),
    vectors("_AdditionalLightsAttenuation", MAX_ADDITIONAL_LIGHTS),
    vectors("_AdditionalLightsSpotDir", MAX_ADDITIONAL_LIGHTS),
    vectors("_AdditionalShadowParams", MAX_ADDITIONAL_LIGHTS),
    ("_AdditionalLightsToShadow", Mat4x4f, Some(MAX_ADDITIONAL_LIGHTS)),
];

/// What changes with the object.
pub const OBJECT: &[Entry] =
    &[matrix("unity_ObjectToWorld"), matrix("unity_WorldToObject"), vector("unity_WorldTransformParams")];

pub const BLOCKS: [(BlockName, &[Entry]); 3] =
    [(BlockName::Frame, FRAME), (BlockName::Light, LIGHT), (BlockName::Object, OBJECT)];

/// Textures that the engine supplies, which are bound in the frame group.
pub const TEXTURES: &[&str] = &[
    "unity_SpecCube0",
    "unity_SpecCube1",
    "_ShadowMapTexture",
    "_LightTexture0",
    "_LightTextureB0",
    "_CameraDepthTexture",
    "_CameraDepthNormalsTexture",
    "_CameraNormalsTexture",
    "_CameraOpaqueTexture",
    "_MainLightShadowmapTexture",
    "_AdditionalShadowLayers",
];

/// Engine textures that hold 32-bit depth, which WebGPU cannot filter.
pub const UNFILTERABLE_TEXTURES: &[&str] = &["_CameraDepthTexture"];

const fn entry_size((_, r#type, count): Entry) -> u32 {
    r#type.size() * if let Some(count) = count { count } else { 1 }
}

/// The size of a block in bytes.
pub const fn size(block: &[Entry]) -> u32 {
    match block {
        [] => 0,
        [first, rest @ ..] => entry_size(*first) + size(rest),
    }
}

/// A block's members with their offsets.
pub fn members(block: &'static [Entry]) -> impl Iterator<Item = Member> {
    block.iter().scan(0, |end, &entry @ (name, r#type, count)| {
        let offset = std::mem::replace(end, *end + entry_size(entry));
        Some(Member { name: name.into(), r#type, offset, count })
    })
}

/// Where the engine's uniform of this name lies.
pub fn uniform(name: &str) -> Option<(BlockName, Member)> {
    BLOCKS.iter().find_map(|&(block, entries)| Some((block, members(entries).find(|member| member.name == name)?)))
}
