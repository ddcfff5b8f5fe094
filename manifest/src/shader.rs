//! A compiled shader as a whole, and its passes.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::{Block, KeywordSet, Program, Property, Setting, State};

/// The version of `shader.json` that this release writes.
pub const FORMAT: u32 = 1;
/// The manifest's name in an output folder.
pub const MANIFEST_FILE: &str = "shader.json";

/// A manifest with the text of its modules.
#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    pub manifest: Manifest,
    /// The WGSL of each of `manifest.programs`, in the same order.
    pub modules: Vec<String>,
}

json_types! { "camelCase":
    /// The contents of `shader.json`.
    pub struct Manifest {
        pub format: u32,
        /// The name after `Shader`.
        pub name: String,
        pub pipeline: RenderPipeline,
        pub conventions: Conventions,
        pub properties: Vec<Property>,
        /// Follows `properties`, so it is the same in every pass and variant.
        pub material: Block,
        pub engine: EngineBlocks,
        /// The SubShader's tags, with names in lower case.
        pub tags: BTreeMap<String, String>,
        /// Objects are drawn in ascending order; above 2500 they are sorted far to near.
        pub queue: i32,
        pub lod: u32,
        pub fallback: Option<String>,
        pub passes: Vec<Pass>,
        pub programs: Vec<Program>,
    }

    /// The blocks that the host fills. Their layout is the same for every shader; only members in use are listed.
    pub struct EngineBlocks {
        pub frame: Block,
        pub light: Block,
        pub object: Block,
    }

    /// What the WGSL and the state assume of the host.
    pub struct Conventions {
        pub color_space: ColorSpace,
        /// Depth is 1 at the near plane and 0 at the far one.
        pub reversed_depth: bool,
        /// Matrices lie in buffers row by row.
        pub row_major_matrices: bool,
        /// Images are uploaded bottom row first, so that v = 0 is their bottom. Cube faces go top row first.
        pub bottom_row_first: bool,
        /// World space has x right, y up and z forward.
        pub left_handed: bool,
    }

    /// One step in drawing an object.
    #[serde(tag = "kind")]
    pub enum Pass {
        Draw(Box<DrawPass>),
        /// Copies the target into the texture of this name: for each object if it is `_GrabTexture`, else once a frame.
        Grab { texture: String },
    }

    pub struct DrawPass {
        /// In upper case, as Unity stores it.
        pub name: Option<String>,
        /// The `LightMode` tag in lower case; without one `always`, or `srpdefaultunlit` in the universal pipeline.
        pub light_mode: String,
        /// With names in lower case.
        pub tags: BTreeMap<String, String>,
        /// The state at the properties' defaults.
        pub state: State,
        /// Empty unless some state follows a property. Then, all that the pass sets, in Unity's numbers.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub settings: Vec<Setting>,
        pub keyword_sets: Vec<KeywordSet>,
        /// The variants that were built. The first answers the first request.
        pub variants: Vec<Variant>,
    }

    pub struct Variant {
        /// The chosen member of each keyword set that has one, in the sets' order.
        pub keywords: Vec<String>,
        /// An index into the manifest's `programs`.
        pub program: usize,
    }
}

json_types! { "kebab-case":
    #[derive(Copy, Eq, Hash)]
    pub enum RenderPipeline {
        BuiltIn,
        Universal,
    }

    #[derive(Copy, Default, Eq, Hash)]
    pub enum ColorSpace {
        #[default]
        Gamma,
        Linear,
    }
}

impl Conventions {
    /// Unity's conventions on Direct3D 11.
    pub fn unity(color_space: ColorSpace) -> Self {
        Self { color_space, reversed_depth: true, row_major_matrices: true, bottom_row_first: true, left_handed: true }
    }
}

impl Manifest {
    pub fn from_json(json: &str) -> io::Result<Self> {
        #[derive(serde::Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_str(json)?;
        if format != FORMAT {
            return Err(invalid(format!("it has format {format}, and this release reads format {FORMAT}")));
        }
        let manifest: Self = serde_json::from_str(json)?;
        let last_used = manifest.draw_passes().flat_map(|pass| &pass.variants).map(|variant| variant.program).max();
        match last_used.filter(|&index| index >= manifest.programs.len()) {
            Some(index) => Err(invalid(format!("a variant names program {index}, which is missing"))),
            None => Ok(manifest),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest has only text keys") + "\n"
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    pub fn draw_passes(&self) -> impl Iterator<Item = &DrawPass> {
        self.passes.iter().filter_map(|pass| match pass {
            Pass::Draw(pass) => Some(&**pass),
            Pass::Grab { .. } => None,
        })
    }
}

impl Shader {
    /// Takes the text of `shader.json` and the WGSL of each of its programs, as a build script embeds them.
    pub fn from_parts(json: &str, modules: &[&str]) -> io::Result<Self> {
        let manifest = Manifest::from_json(json)?;
        if modules.len() != manifest.programs.len() {
            return Err(invalid(format!("{} modules came with {} programs", modules.len(), manifest.programs.len())));
        }
        Ok(Self { manifest, modules: modules.iter().map(|&module| module.to_owned()).collect() })
    }

    /// Reads a folder that `shaderport build` wrote.
    pub fn load(folder: &Path) -> io::Result<Self> {
        let path = folder.join(MANIFEST_FILE);
        let manifest = fs::read_to_string(&path).and_then(|json| Manifest::from_json(&json)).map_err(naming(&path))?;
        let read = |program: &Program| match Path::new(&program.file).file_name() {
            Some(name) if name == program.file.as_str() => fs::read_to_string(folder.join(name)),
            _ => Err(invalid("a module must lie beside its manifest".to_owned())),
        };
        let modules =
            manifest.programs.iter().map(|program| read(program).map_err(naming(&folder.join(&program.file))));
        Ok(Self { modules: modules.collect::<io::Result<_>>()?, manifest })
    }
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

fn naming(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}
