//! The variants that `render` would compile for a scene, for a host that ships no compiler.

use std::path::{Path, PathBuf};

use shaderport_compiler::{Options, Variants};
use shaderport_manifest::{ColorSpace, KeywordRequest};
use shaderport_runtime::Scene;

use crate::samples;
use crate::show::{Show, ShowArgs};

pub struct SceneNeeds {
    color_space: ColorSpace,
    /// What any shader needs as that of the main material.
    main: Vec<KeywordRequest>,
    /// What the shaders of other materials need, by their true paths.
    others: Vec<(PathBuf, Vec<KeywordRequest>)>,
}

impl SceneNeeds {
    pub fn load(path: &Path, options: &Options) -> anyhow::Result<Self> {
        let files = samples::files();
        let mut scene = Scene::load(path, &files)?;
        // What a `.mat` file asks for is known only once its shader has been compiled.
        let shaders = scene.all_materials().filter_map(|(_, material)| material.shader.as_deref());
        if shaders.map(str::to_lowercase).any(|shader| shader.ends_with(".mat")) {
            let Options { include_dirs, allow_outside_includes, .. } = options.clone();
            scene = Show::load(path, &ShowArgs { include_dirs, allow_outside_includes, ..Default::default() }, &files)?
                .scene;
        }
        scene.material.shader = Some(String::new());
        let mut requests = scene.keyword_requests();
        let main = requests.remove("").unwrap_or_default();
        let others =
            requests.into_iter().filter_map(|(name, requests)| Some((Path::new(&name).canonicalize().ok()?, requests)));
        Ok(Self { color_space: scene.color_space, main, others: others.collect() })
    }

    /// Asks for the scene's variants, each with the keywords that `options` already turns on and off.
    pub fn apply(&self, shader: &Path, options: &mut Options) {
        if self.color_space == ColorSpace::Linear {
            options.color_space = ColorSpace::Linear;
        }
        let Variants::Requested(requests) = &mut options.variants else { return };
        let (given, shader) = (requests.pop().unwrap_or_default(), shader.canonicalize().unwrap_or_default());
        let own = self.others.iter().filter(|(path, _)| *path == shader).flat_map(|(_, requests)| requests);
        requests.extend(own.chain(&self.main).map(|needed| KeywordRequest {
            enabled: [given.enabled.as_slice(), &needed.enabled].concat(),
            disabled: [given.disabled.as_slice(), &needed.disabled].concat(),
            values: needed.values.clone(),
        }));
    }
}
