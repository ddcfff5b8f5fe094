//! Reads `.mat` files.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use shaderport_manifest::{Manifest, PropertyKind};

use super::{Node, parse, project};
use crate::error::About;
use crate::scene::{MaterialSettings, Value};
use crate::{Error, Files, Result};

/// Unity's own shaders, by the file ID or GUID that materials know them by.
const BUILT_IN_SHADERS: &[(&str, &str)] = &[
    ("2", "Legacy Shaders/Bumped Diffuse"),
    ("3", "Legacy Shaders/Specular"),
    ("4", "Legacy Shaders/Bumped Specular"),
    ("6", "Legacy Shaders/VertexLit"),
    ("7", "Legacy Shaders/Diffuse"),
    ("30", "Legacy Shaders/Transparent/Diffuse"),
    ("34", "Legacy Shaders/Transparent/VertexLit"),
    ("45", "Standard (Specular setup)"),
    ("46", "Standard"),
    ("50", "Legacy Shaders/Transparent/Cutout/VertexLit"),
    ("51", "Legacy Shaders/Transparent/Cutout/Diffuse"),
    ("103", "Skybox/Cubemap"),
    ("104", "Skybox/6 Sided"),
    ("106", "Skybox/Procedural"),
    ("108", "Skybox/Panoramic"),
    ("200", "Legacy Shaders/Particles/Additive"),
    ("202", "Legacy Shaders/Particles/Additive (Soft)"),
    ("203", "Legacy Shaders/Particles/Alpha Blended"),
    ("205", "Legacy Shaders/Particles/Multiply"),
    ("207", "Legacy Shaders/Particles/Alpha Blended Premultiply"),
    ("10701", "Mobile/VertexLit"),
    ("10703", "Mobile/Diffuse"),
    ("10704", "Mobile/Bumped Diffuse"),
    ("10705", "Mobile/Bumped Specular"),
    ("10720", "Mobile/Particles/Additive"),
    ("10721", "Mobile/Particles/Alpha Blended"),
    ("10723", "Mobile/Particles/Multiply"),
    ("10750", "Unlit/Transparent"),
    ("10751", "Unlit/Transparent Cutout"),
    ("10752", "Unlit/Texture"),
    ("10753", "Sprites/Default"),
    ("10755", "Unlit/Color"),
    ("10770", "UI/Default"),
    ("933532a4fcc9baf4fa0491de14d08ed7", "Universal Render Pipeline/Lit"),
    ("8d2bb70cbf9db8d4da26e15b26e74248", "Universal Render Pipeline/Simple Lit"),
    ("650dd9526735d5b46b79224bc6e94025", "Universal Render Pipeline/Unlit"),
];

/// The textures of ours that are like Unity's own, by file ID.
const BUILT_IN_TEXTURES: &[(&str, &str)] =
    &[("10300", "particle"), ("10305", "checker"), ("10306", "particle"), ("10309", "checker")];

/// The GUID of Unity's own resources, which differ by file ID.
const BUILT_IN_GUID: &str = "0000000000000000f000000000000000";

/// A `.mat` file, with its shader and textures found by GUID.
#[derive(Clone, Debug)]
pub struct UnityMaterial {
    /// A `.shader` file or the name of a built-in shader.
    pub shader: String,
    pub keywords: Vec<String>,
    pub queue: Option<i32>,
    path: PathBuf,
    floats: BTreeMap<String, f32>,
    colors: BTreeMap<String, Vec<f32>>,
    textures: BTreeMap<String, Slot>,
}

#[derive(Clone, Debug)]
struct Slot {
    /// That a file is missing matters only if the shader has the property.
    file: Option<Result<String>>,
    scale_offset: Option<Vec<f32>>,
}

impl UnityMaterial {
    /// Reads a material in any of the text forms that Unity has saved since version 4.
    pub fn load(path: &Path, files: &Files) -> Result<Self> {
        // Unity's header lines are not valid YAML, and old versions repeat the key `data` where they mean a list.
        let text = files.read_text(path)?;
        let material = text.split("\n--- ").find(|document| document.lines().nth(1) == Some("Material:"));
        let lines = material.unwrap_or(&text).lines().skip(1);
        let lines: Vec<_> =
            lines.map(|line| if line.trim() == "data:" { line.replace("data:", "-") } else { line.into() }).collect();
        let text = lines.join("\n");
        let document = parse(&text).about(path.display())?;
        Self::read(path, Node(Some(&document)).get("Material")).about(path.display())
    }

    fn read(path: &Path, material: Node) -> Result<Self> {
        let (saved, shader) = (material.get("m_SavedProperties"), material.get("m_Shader"));
        let shader = Reference::read(shader).ok_or_else(|| Error::new("it is not a material with a shader"))?;
        let references = properties(saved.get("m_TexEnvs"))
            .filter_map(|(_, slot)| Reference::read(slot.get("m_Texture")))
            .chain([shader]);
        let found = project::find(
            path,
            &references.map(|reference| reference.guid).filter(|guid| *guid != BUILT_IN_GUID).collect(),
        );
        let shader = shader.resolve(BUILT_IN_SHADERS, &found).about("its shader")?;

        let numbers = |nodes: [Node; 4]| nodes.into_iter().map(Node::number).collect::<Option<Vec<f32>>>();
        let slot = |slot: Node| {
            let (scale, offset) = (slot.get("m_Scale"), slot.get("m_Offset"));
            let scale_offset = numbers([scale.get("x"), scale.get("y"), offset.get("x"), offset.get("y")]);
            Slot {
                file: Reference::read(slot.get("m_Texture")).map(|texture| texture.resolve(BUILT_IN_TEXTURES, &found)),
                scale_offset,
            }
        };
        let damaged = |name: &str| Error::new(format_args!("the value of `{name}` is damaged"));
        let floats = properties(saved.get("m_Floats")).chain(properties(saved.get("m_Ints")));
        let floats = floats.map(|(name, value)| Ok((name.into(), value.number().ok_or_else(|| damaged(name))?)));
        let colors = properties(saved.get("m_Colors")).map(|(name, color)| {
            Ok((name.into(), numbers(["r", "g", "b", "a"].map(|key| color.get(key))).ok_or_else(|| damaged(name))?))
        });
        let keywords = ["m_ShaderKeywords", "m_ValidKeywords"].map(|key| material.get(key));
        let keywords = keywords.into_iter().flat_map(|node| node.items().chain([node])).filter_map(Node::text);
        Ok(Self {
            shader,
            keywords: keywords.flat_map(str::split_whitespace).filter(|word| *word != "~").map(String::from).collect(),
            queue: material.get("m_CustomRenderQueue").number().filter(|&queue| queue >= 0),
            path: path.into(),
            floats: floats.collect::<Result<_>>()?,
            colors: colors.collect::<Result<_>>()?,
            textures: properties(saved.get("m_TexEnvs")).map(|(name, value)| (name.into(), slot(value))).collect(),
        })
    }

    /// Gives `settings` each value that it does not set itself.
    ///
    /// Unity keeps the values of every shader that a material ever had. Those that `manifest` has no property for are
    /// returned by name.
    pub fn fill(&self, settings: &mut MaterialSettings, manifest: &Manifest) -> Result<Vec<String>> {
        let mut rest = self.clone();
        for property in &manifest.properties {
            let name = &property.name;
            let value = match property.kind {
                PropertyKind::Color { .. } | PropertyKind::Vector { .. } => {
                    rest.colors.remove(name).map(Value::Numbers)
                }
                PropertyKind::Texture { .. } => {
                    let Some(Slot { file, scale_offset }) = rest.textures.remove(name) else { continue };
                    if let Some(numbers) = scale_offset {
                        settings.values.entry(format!("{name}_ST")).or_insert(Value::Numbers(numbers));
                    }
                    let file = file.filter(|_| !settings.values.contains_key(name)).transpose();
                    file.about(format_args!("{}: `{name}`", self.path.display()))?.map(Value::Texture)
                }
                _ => rest.floats.remove(name).map(Value::Number),
            };
            if let Some(value) = value {
                settings.values.entry(name.clone()).or_insert(value);
            }
        }
        rest.textures.retain(|_, slot| slot.file.is_some());
        Ok(rest.textures.into_keys().chain(rest.floats.into_keys()).chain(rest.colors.into_keys()).collect())
    }
}

/// The entries of a list of properties, written `name: value` or, before Unity 5.6, as `first` and `second`.
fn properties(list: Node<'_>) -> impl Iterator<Item = (&str, Node<'_>)> {
    list.items().filter_map(|item| match item.get("first").get("name").text() {
        Some(name) => Some((name, item.get("second"))),
        None => item.entries().next(),
    })
}

/// How a material names another asset.
#[derive(Clone, Copy)]
struct Reference<'a> {
    guid: &'a str,
    file_id: &'a str,
}

impl<'a> Reference<'a> {
    fn read(node: Node<'a>) -> Option<Self> {
        Some(Self { guid: node.get("guid").text()?, file_id: node.get("fileID").text()? })
    }

    /// A name from `built_in`, or the path of a file that was `found`.
    fn resolve(self, built_in: &[(&str, &str)], found: &HashMap<String, PathBuf>) -> Result<String> {
        let Self { guid, file_id } = self;
        let id = if guid == BUILT_IN_GUID { file_id } else { guid };
        match (built_in.iter().find(|(other, _)| *other == id), found.get(guid)) {
            (Some((_, name)), _) => Ok(name.to_string()),
            (None, Some(path)) => Ok(path.to_string_lossy().into()),
            (None, None) if guid == BUILT_IN_GUID => {
                Err(Error::new(format_args!("shaderport has no version of Unity's built-in asset {id}")))
            }
            (None, None) => Err(Error::new(format_args!("no .meta file in the project has the GUID {guid}"))),
        }
    }
}
