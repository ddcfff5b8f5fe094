//! Turns the names in a scene into materials, textures and meshes.

use std::collections::hash_map::Entry;

use glam::Mat4;
use rustc_hash::FxHashMap;
use shaderport_manifest::{Manifest, PropertyKind, TextureDimension};

use super::Shaders;
use super::library::Library;
use crate::engine::is_mirroring;
use crate::error::{About, ensure};
use crate::forward::world::{Batch, Item, World};
use crate::material::{check_numbers, is_bumpy, names, not_a_texture, texture_dimension};
use crate::scene::{LightType, MaterialSettings, Object, Value};
use crate::{Bounds, Error, Material, Result, Scene, Values};

pub(super) fn world<'a>(scene: &'a Scene, shaders: &Shaders, library: &mut Library) -> Result<World<'a>> {
    let inputs = scene.inputs.iter().filter_map(|(name, input)| Some((name.as_str(), input.at(scene.time)?))).collect();
    let mut resolver =
        Resolver { scene, shaders, library, inputs, materials: Vec::new(), indices: FxHashMap::default() };
    let (batches, items) = resolver.objects()?;
    let skybox = scene.skybox.as_ref().map(|skybox| resolver.material(&skybox.material)).transpose()?;
    let effects = scene
        .effects
        .iter()
        .map(|effect| Ok((resolver.material(&effect.material)?, effect.pass)))
        .collect::<Result<_>>()?;
    let globals = resolver.globals()?;

    let mut texture = |name: &Option<String>, dimension| {
        name.as_ref().map(|name| resolver.library.texture(scene, name, dimension, false)).transpose()
    };
    let image = texture(&scene.image, TextureDimension::D2)?;
    let reflection = texture(&scene.ambient.reflection, TextureDimension::Cube)?;
    let cookies = scene.lights.iter().map(|light| {
        texture(
            &light.cookie,
            if light.r#type == LightType::Point { TextureDimension::Cube } else { TextureDimension::D2 },
        )
    });
    let cookies = cookies.collect::<Result<_>>()?;
    Ok(World {
        scene,
        materials: resolver.materials,
        globals,
        batches,
        items,
        image,
        reflection,
        cookies,
        skybox,
        effects,
    })
}

pub(super) fn transform(object: &Object, bounds: &Bounds, time: f32) -> Mat4 {
    if object.fit { object.transform(time) * bounds.fitting() } else { object.transform(time) }
}

struct Resolver<'a, 'b> {
    scene: &'a Scene,
    shaders: &'b Shaders,
    library: &'b mut Library,
    /// The values that follow time.
    inputs: Vec<(&'a str, Value)>,
    materials: Vec<Material>,
    indices: FxHashMap<&'a Option<String>, usize>,
}

impl<'a> Resolver<'a, '_> {
    fn objects(&mut self) -> Result<(Vec<Batch>, Vec<Item>)> {
        let scene = self.scene;
        let (mut batches, mut items, mut known) =
            (Vec::<Batch>::new(), Vec::with_capacity(scene.objects.len()), FxHashMap::default());
        for object in &scene.objects {
            let mirrored = is_mirroring(Mat4::from_scale(object.scale.into()));
            let (casts_shadows, receives_shadows) = (object.cast_shadows, object.receive_shadows);
            let batch = match known.entry((&object.material, &object.mesh, mirrored, casts_shadows, receives_shadows)) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    let (material, loaded) = (self.material(&object.material)?, self.library.mesh(&object.mesh)?);
                    batches.push(Batch {
                        material,
                        mesh: loaded.mesh,
                        bounds: loaded.bounds,
                        mirrored,
                        casts_shadows,
                        receives_shadows,
                    });
                    *entry.insert(batches.len() - 1)
                }
            };
            items.push(Item { batch, transform: transform(object, &batches[batch].bounds, scene.time) });
        }
        Ok((batches, items))
    }

    /// The index of the material with a name, or of the main one.
    fn material(&mut self, name: &'a Option<String>) -> Result<usize> {
        if let Some(&index) = self.indices.get(name) {
            return Ok(index);
        }
        let settings = self.scene.material_named(name)?;
        let shader =
            self.scene.shader_of(settings).ok_or_else(|| Error::new("the scene's main material names no `shader`"))?;
        let material = self.new_material(shader, settings)?;
        self.materials.push(material);
        self.indices.insert(name, self.materials.len() - 1);
        Ok(self.materials.len() - 1)
    }

    fn new_material(&mut self, shader: &str, settings: &MaterialSettings) -> Result<Material> {
        let shader = self
            .shaders
            .get(shader)
            .ok_or_else(|| Error::unknown("shader", shader, self.shaders.keys().map(String::as_str)))?;
        let manifest = &shader.manifest;
        ensure!(
            manifest.conventions.color_space == self.scene.color_space,
            "{}: it was built for another colour space than the scene's",
            manifest.name
        );
        let mut material = Material::new(shader.clone());
        material.keywords.clone_from(&settings.keywords);
        material.queue = settings.queue.unwrap_or(material.queue);
        let stand_ins = stand_ins(self.scene, manifest).filter(|(name, _)| !settings.values.contains_key(*name));
        let own = settings.values.iter().map(|(name, value)| (name.as_str(), value.clone()));
        let is_own = |name: &str| {
            manifest.property(name).is_some() || settings.values.contains_key(name) || name.ends_with("_ST")
        };
        let inputs = self.inputs.iter().filter(|(name, _)| is_own(name)).cloned().collect::<Vec<_>>();
        for (name, value) in stand_ins.chain(own).chain(inputs) {
            self.set(&mut material.values, name, value, manifest).about(&manifest.name)?;
        }
        Ok(material)
    }

    fn globals(&mut self) -> Result<Values> {
        let mut globals = Values::default();
        let given = self.scene.globals.iter().map(|(name, value)| (name.as_str(), value.clone()));
        for (name, value) in given.chain(self.inputs.clone()) {
            let mut readers = self.materials.iter().map(Material::shader);
            if let Some(reader) = readers.find(|shader| declares(&shader.manifest, name)).cloned() {
                self.set(&mut globals, name, value, &reader.manifest)?;
            }
        }
        Ok(globals)
    }

    /// A name that the shader lacks is passed over here, so that editing a shader never stops its preview.
    /// [`Scene::check_names`] finds those.
    fn set(&mut self, values: &mut Values, name: &str, value: Value, manifest: &Manifest) -> Result<()> {
        match (value, texture_dimension(manifest, name)) {
            (Value::Texture(texture), Some(dimension)) => {
                let bumpy = manifest.property(name).is_some_and(is_bumpy);
                values.textures.insert(name.into(), self.library.texture(self.scene, &texture, dimension, bumpy)?);
                let tiling = self.scene.textures.get(&texture).map(|settings| settings.scale_offset().into());
                values.numbers.extend(tiling.map(|tiling| (format!("{name}_ST"), tiling)));
            }
            _ if !declares(manifest, name) => {}
            (Value::Texture(_), None) => return Err(not_a_texture(name)),
            (value, _) => {
                check_numbers(manifest, name, &value)?;
                values.numbers.insert(name.into(), value);
            }
        }
        Ok(())
    }
}

pub(super) fn declares(manifest: &Manifest, name: &str) -> bool {
    manifest.property(name).is_some() || names(manifest).iter().any(|other| other == name)
}

/// Deals the scene's stand-ins to a shader's texture properties.
pub(super) fn stand_ins<'a>(scene: &'a Scene, manifest: &'a Manifest) -> impl Iterator<Item = (&'a str, Value)> {
    let lists = &scene.stand_ins;
    let [mut normal, mut color, mut cube] = [&lists.normal, &lists.color, &lists.cube].map(|list| list.iter().cycle());
    manifest.properties.iter().filter_map(move |property| {
        let (list, dimension) = match property.kind {
            PropertyKind::Texture { dimension: dimension @ TextureDimension::D2, .. } => {
                (if is_bumpy(property) { &mut normal } else { &mut color }, dimension)
            }
            PropertyKind::Texture { dimension: dimension @ TextureDimension::Cube, .. } => (&mut cube, dimension),
            _ => return None,
        };
        let texture = list.next().filter(|_| texture_dimension(manifest, &property.name) == Some(dimension))?;
        Some((property.name.as_str(), Value::Texture(texture.clone())))
    })
}
