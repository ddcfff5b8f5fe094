//! Turns a scene into plain data for a web page: files decoded, names resolved and lighting worked out.
//!
//! `web/player/baked.d.ts` describes the result. It holds no paths, since a page is made to be published.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::Mat4;
use image::{DynamicImage, ImageFormat};
use serde::Serialize;
use shaderport_manifest::{
    ColorSpace, KeywordRequest, Manifest, RenderPipeline, SamplerState, Shader, TextureDimension,
};

use super::Shaders;
use super::library::texture_settings;
use super::resolve::{declares, stand_ins};
use crate::assets::{self, generated};
use crate::engine::{NamedValues, working_color};
use crate::error::{About, ensure};
use crate::forward::{chosen_passes, effect_square, effect_squares};
use crate::material::{check_numbers, is_bumpy, not_a_texture, texture_dimension, textures_read};
use crate::scene::{Camera, Effect, Input, Light, MaterialSettings, Object, TextureSettings, Value};
use crate::{Error, Files, MeshData, Result, Scene, UV_SETS, Vertex};

/// The widest texture that every WebGPU device takes.
const MAX_SIDE: u32 = 8192;

/// A scene with all that it needs, to be serialized for the web player.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Baked {
    size: [u32; 2],
    samples: u32,
    time: f32,
    color_space: ColorSpace,
    background: [f32; 4],
    camera: Camera,
    engine: NamedValues,
    inputs: BTreeMap<String, Input>,
    globals: BakedValues,
    /// The first shader is that of the first material, which is the main one if that has a shader.
    shaders: Vec<BakedShader>,
    materials: Vec<BakedMaterial>,
    /// The variants that the first shader needs, for compiling another in its place.
    requests: Vec<KeywordRequest>,
    objects: Vec<BakedObject>,
    effects: Vec<BakedEffect>,
    meshes: Vec<BakedMesh>,
    textures: Vec<BakedTexture>,
}

#[derive(Serialize)]
struct BakedShader {
    manifest: Manifest,
    modules: Vec<String>,
}

#[derive(Default, Serialize)]
struct BakedValues {
    numbers: BTreeMap<String, Value>,
    textures: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct BakedMaterial {
    shader: usize,
    keywords: Vec<String>,
    queue: Option<i32>,
    values: BakedValues,
}

#[derive(Serialize)]
struct BakedObject {
    mesh: usize,
    material: usize,
    position: [f32; 3],
    rotation: [f32; 3],
    scale: [f32; 3],
    spin: [f32; 3],
    /// Applied before the transform, row by row.
    fitting: [f32; 16],
}

#[derive(Serialize)]
struct BakedEffect {
    mesh: usize,
    material: usize,
    pass: Option<usize>,
}

/// Lists of numbers are in Base64.
#[derive(Serialize)]
struct BakedMesh {
    attributes: BTreeMap<String, String>,
    indices: String,
    center: [f32; 3],
}

#[derive(Serialize)]
struct BakedTexture {
    /// PNG files in Base64.
    images: Vec<String>,
    dimension: TextureDimension,
    sampler: SamplerState,
    mipmaps: bool,
    srgb: bool,
}

impl Baked {
    /// Refuses a scene that the player cannot draw.
    pub fn new(scene: &Scene, shaders: &Shaders, files: &Files) -> Result<Self> {
        scene.check()?;
        check_drawable(scene, shaders)?;
        let mut baker = Baker { scene, files, textures: Vec::new(), texture_keys: Vec::new() };

        let (mut shader_names, mut material_names, mut materials) = (Vec::new(), Vec::new(), Vec::new());
        for (name, settings) in scene.all_materials() {
            let Some(shader) = scene.shader_of(settings) else { continue };
            let values = baker.material_values(settings, &named(shaders, shader)?.manifest)?;
            let (keywords, queue) = (settings.keywords.clone(), settings.queue);
            materials.push(BakedMaterial { shader: intern(&mut shader_names, shader), keywords, queue, values });
            material_names.push(name);
        }
        let material = |name: &Option<String>| {
            let index = material_names.iter().position(|&known| known == name.as_deref());
            index.ok_or_else(|| Error::new("the scene's main material names no `shader`"))
        };

        let (mut mesh_names, mut meshes, mut objects) = (Vec::new(), Vec::new(), Vec::new());
        for object in &scene.objects {
            let mesh = intern(&mut mesh_names, &object.mesh);
            if mesh == meshes.len() {
                meshes.push(MeshData::load(&object.mesh, files)?);
            }
            let fitting = if object.fit { meshes[mesh].bounds().fitting() } else { Mat4::IDENTITY };
            let &Object { position, rotation, scale, spin, .. } = object;
            let (material, fitting) = (material(&object.material)?, fitting.transpose().to_cols_array());
            objects.push(BakedObject { mesh, material, position, rotation, scale, spin, fitting });
        }
        let first_square = meshes.len();
        meshes.extend(effect_squares());
        let effects = scene.effects.iter().map(|&Effect { material: ref name, pass }| {
            let material = material(name)?;
            let manifest = &shaders[shader_names[materials[material].shader]].manifest;
            chosen_passes(manifest, pass)?;
            Ok(BakedEffect { mesh: first_square + effect_square(manifest), material, pass })
        });

        let first = shader_names.first().ok_or_else(|| Error::new("the scene names no shader"))?;
        let bake_shader = |name: &&str| {
            let Shader { manifest, modules } = Shader::clone(&shaders[*name]);
            BakedShader { manifest, modules }
        };
        Ok(Self {
            size: scene.size,
            samples: scene.samples,
            time: scene.time,
            color_space: scene.color_space,
            background: working_color(scene.background, scene.color_space).into(),
            camera: scene.camera.clone(),
            engine: NamedValues::of(scene),
            inputs: scene.inputs.clone(),
            globals: baker.globals(shaders)?,
            shaders: shader_names.iter().map(bake_shader).collect(),
            requests: scene.keyword_requests().remove(*first).unwrap_or_default(),
            effects: effects.collect::<Result<_>>()?,
            meshes: meshes.iter().map(BakedMesh::new).collect(),
            textures: baker.textures,
            materials,
            objects,
        })
    }
}

fn check_drawable(scene: &Scene, shaders: &Shaders) -> Result<()> {
    let manifests = || shaders.values().map(|shader| &shader.manifest);
    let has_further_lights = scene.lights.len() > usize::from(Light::main(&scene.lights).is_some());
    let reads_normals = |(name, _): (&str, _)| name.starts_with("_Camera") && name.ends_with("NormalsTexture");
    let beyond = [
        (scene.lights.iter().any(Light::casts_shadows), "shadows; `--no-shadows` leaves them out"),
        (
            has_further_lights && manifests().any(|manifest| manifest.pipeline == RenderPipeline::BuiltIn),
            "a built-in pipeline shader under any light but one directional light without a cookie",
        ),
        (scene.skybox.is_some(), "a skybox"),
        (scene.image.is_some(), "a background image"),
        (scene.hdr, "a scene with `hdr`"),
        (manifests().flat_map(textures_read).any(reads_normals), "the camera's normals texture"),
    ];
    let found = beyond.iter().find(|(is_there, _)| *is_there);
    found.map_or(Ok(()), |(_, what)| Err(Error::new(format_args!("a page cannot draw {what}"))))
}

fn named<'s>(shaders: &'s Shaders, name: &str) -> Result<&'s Arc<Shader>> {
    shaders.get(name).ok_or_else(|| Error::unknown("shader", name, shaders.keys().map(String::as_str)))
}

/// The place of a key in a list, which gains it if it is new.
fn intern<K: PartialEq>(list: &mut Vec<K>, key: K) -> usize {
    list.iter().position(|known| *known == key).unwrap_or_else(|| {
        list.push(key);
        list.len() - 1
    })
}

struct Baker<'a> {
    scene: &'a Scene,
    files: &'a Files,
    textures: Vec<BakedTexture>,
    texture_keys: Vec<(TextureSettings, TextureDimension, bool)>,
}

impl Baker<'_> {
    fn material_values(&mut self, settings: &MaterialSettings, manifest: &Manifest) -> Result<BakedValues> {
        let mut values = BakedValues::default();
        let stand_ins = stand_ins(self.scene, manifest).filter(|(name, _)| !settings.values.contains_key(*name));
        for (name, value) in stand_ins.chain(settings.values.iter().map(|(name, value)| (&name[..], value.clone()))) {
            self.set(&mut values, name, value, manifest).about(&manifest.name)?;
        }
        Ok(values)
    }

    fn globals(&mut self, shaders: &Shaders) -> Result<BakedValues> {
        let (scene, mut values) = (self.scene, BakedValues::default());
        for (name, value) in &scene.globals {
            let mut manifests = shaders.values().map(|shader| &shader.manifest);
            if let Some(reader) = manifests.find(|manifest| declares(manifest, name)) {
                self.set(&mut values, name, value.clone(), reader)?;
            }
        }
        let reflection = match &scene.ambient.reflection {
            Some(name) => self.texture(name, TextureDimension::Cube, false)?,
            None => {
                let settings = TextureSettings { mipmaps: Some(false), ..Default::default() };
                self.push(&generated::ambient_faces(&scene.ambient), TextureDimension::Cube, &settings)?
            }
        };
        values.textures.extend(["unity_SpecCube0", "unity_SpecCube1"].map(|name| (name.into(), reflection)));
        Ok(values)
    }

    fn set(&mut self, values: &mut BakedValues, name: &str, value: Value, manifest: &Manifest) -> Result<()> {
        let Value::Texture(texture) = value else {
            check_numbers(manifest, name, &value)?;
            values.numbers.insert(name.into(), value);
            return Ok(());
        };
        let dimension = texture_dimension(manifest, name).ok_or_else(|| not_a_texture(name))?;
        let index = self.texture(&texture, dimension, manifest.property(name).is_some_and(is_bumpy))?;
        values.textures.insert(name.into(), index);
        let tiling = self.scene.textures.get(&texture).map(|settings| settings.scale_offset().into());
        values.numbers.extend(tiling.map(|tiling| (format!("{name}_ST"), tiling)));
        Ok(())
    }

    fn texture(&mut self, name: &str, dimension: TextureDimension, bumpy: bool) -> Result<usize> {
        let settings = texture_settings(self.scene, name)?;
        let index = intern(&mut self.texture_keys, (settings.clone(), dimension, bumpy));
        if index == self.textures.len() {
            let layers = assets::image::load(&settings, dimension, bumpy, self.files, MAX_SIDE)?;
            self.push(&layers.images, dimension, &layers.settings).about(name)?;
        }
        Ok(index)
    }

    fn push(
        &mut self,
        images: &[DynamicImage],
        dimension: TextureDimension,
        settings: &TextureSettings,
    ) -> Result<usize> {
        let encode = |image: &DynamicImage| {
            ensure!(image.as_rgba32f().is_none(), "a page cannot draw an HDR texture");
            let mut png = Cursor::new(Vec::new());
            image.write_to(&mut png, ImageFormat::Png).map_err(Error::new)?;
            Ok(BASE64_STANDARD.encode(png.into_inner()))
        };
        self.textures.push(BakedTexture {
            images: images.iter().map(encode).collect::<Result<_>>()?,
            dimension,
            sampler: settings.sampler(),
            mipmaps: settings.mipmaps != Some(false),
            srgb: self.scene.color_space == ColorSpace::Linear && settings.srgb != Some(false),
        });
        Ok(self.textures.len() - 1)
    }
}

impl BakedMesh {
    /// Leaves out what the player fills in: white, and a uv set that repeats the one before it.
    fn new(mesh: &MeshData) -> Self {
        let list = |part: &dyn Fn(&Vertex) -> &[f32]| {
            let bytes = mesh.vertices.iter().flat_map(part).flat_map(|number| number.to_le_bytes());
            BASE64_STANDARD.encode(bytes.collect::<Vec<_>>())
        };
        let mut attributes = BTreeMap::from([
            ("POSITION".into(), list(&|vertex| &vertex.position)),
            ("NORMAL".into(), list(&|vertex| &vertex.normal)),
            ("TANGENT".into(), list(&|vertex| &vertex.tangent)),
        ]);
        if mesh.vertices.iter().any(|vertex| vertex.color != Vertex::DEFAULT.color) {
            attributes.insert("COLOR".into(), list(&|vertex| &vertex.color));
        }
        let is_new =
            |&set: &usize| set == 0 || mesh.vertices.iter().any(|vertex| vertex.uvs[set] != vertex.uvs[set - 1]);
        attributes.extend(
            (0..UV_SETS).filter(is_new).map(|set| (format!("TEXCOORD{set}"), list(&|vertex| &vertex.uvs[set]))),
        );
        let indices = BASE64_STANDARD.encode(bytemuck::cast_slice(&mesh.indices));
        Self { attributes, indices, center: mesh.bounds().center().into() }
    }
}
