//! Loads a shader, material, scene or sample into something that a [`Stage`](shaderport_runtime::Stage) can draw.

mod args;
mod compile;
mod stock;
mod subject;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};
pub use args::ShowArgs;
pub use compile::{CompileError, wants_color};
use shaderport_compiler::{Compiler, Diagnostics, Options};
use shaderport_manifest::{ColorSpace, Shader};
use shaderport_runtime::scene::{Effect, MaterialSettings, Object, Value};
use shaderport_runtime::{
    Error, Files, Scene, Shaders, UnityMaterial, has_forward_pass, image_size, project_color_space,
};
use subject::Subject;

/// A scene with its shaders compiled. After changing the scene, call [`Show::compile`].
pub struct Show {
    /// Its paths are relative to the working directory, and its `.mat` files have been read into it.
    pub scene: Scene,
    pub shaders: Shaders,
    /// The compiler's, by shader.
    pub warnings: BTreeMap<String, Diagnostics>,
    /// Other warnings.
    pub notes: Vec<String>,
    /// Whether the scene was chosen to suit the shader.
    pub is_stock: bool,
    files: Files,
    options: Options,
    compiler: Option<Arc<Compiler<'static>>>,
}

/// A `.mat` file, and the name of the material that it is for.
type Import = (Option<String>, String, UnityMaterial);

/// Mesa's layer for choosing a GPU looks for a Wayland session, and prints an error where there is none.
/// Call this before starting any thread.
pub fn quiet_mesa() {
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has been started.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

impl Show {
    /// `files` comes from [`crate::samples::files`]. It learns of every file that is read, even if loading fails.
    pub fn load(subject: &Path, args: &ShowArgs, files: &Files) -> anyhow::Result<Self> {
        let subject = Subject::find(subject)?;
        let given = args.scene.as_ref().or(subject.scene.as_ref()).map(|path| Scene::load(path, files)).transpose()?;
        let (is_stock, mut scene) = (given.is_none(), given.unwrap_or_default());
        if let Some(shader) = subject.shader {
            if is_stock && Scene::is_shader_file(&shader) {
                scene.color_space = project_color_space(Path::new(&shader)).unwrap_or_default();
            }
            scene.material.shader = Some(shader);
        }
        if args.linear {
            scene.color_space = ColorSpace::Linear;
        }
        let options = Options {
            include_dirs: args.include_dirs.clone(),
            allow_outside_includes: args.allow_outside_includes,
            default_root: args.default_root.clone(),
            ..Options::default()
        };
        let (shaders, warnings, notes) = Default::default();
        let mut show = Self {
            scene,
            shaders,
            warnings,
            notes,
            is_stock,
            files: files.clone(),
            options,
            compiler: args.compiler.clone(),
        };
        let imports = show.read_unity_materials()?;
        show.compile()?;
        if is_stock {
            show.choose_scene(args, imports.is_empty());
        }
        show.apply(args)?;
        show.fill_unity_materials(imports)?;
        show.compile()?;
        show.notes.extend(show.why_unseen());
        Ok(show)
    }

    /// The shader of the main material, unless the subject is a scene without one.
    pub fn main_shader(&self) -> Option<&Arc<Shader>> {
        self.shaders.get(self.scene.material.shader.as_ref()?)
    }

    /// Refuses a value or keyword that no shader has, which is most often a misspelt name.
    pub fn check_names(&self, args: &ShowArgs) -> anyhow::Result<()> {
        self.scene.check_names(&self.shaders)?;
        let passes = self.shaders.values().flat_map(|shader| shader.manifest.draw_passes());
        let declared: Vec<_> = passes.flat_map(|pass| &pass.keyword_sets).flat_map(|set| &set.keywords).collect();
        match args.keywords.iter().find(|keyword| !declared.contains(keyword)) {
            Some(keyword) => bail!(Error::unknown("keyword", keyword, declared.into_iter().map(String::as_str))),
            None => Ok(()),
        }
    }

    /// Every warning, as text for standard error.
    pub fn render_warnings(&self) -> String {
        let compiled = self.warnings.values().map(|diagnostics| diagnostics.render(wants_color()));
        compiled.chain(self.notes.iter().map(|note| format!("warning: {note}\n"))).collect()
    }

    /// Sets a property of the main material, `MATERIAL.NAME` of another, or else a global.
    pub fn set(&mut self, name: &str, value: Value) -> anyhow::Result<()> {
        let property = name.strip_suffix("_ST").unwrap_or(name);
        let is_property = self
            .main_shader()
            .is_some_and(|shader| [name, property].iter().any(|name| shader.manifest.property(name).is_some()));
        let scene = &mut self.scene;
        let (values, name) = match name.rsplit_once('.') {
            Some((material, name)) => {
                let unknown = Error::unknown("material", material, scene.materials.keys().map(String::as_str));
                (&mut scene.materials.get_mut(material).ok_or(unknown)?.values, name)
            }
            None if is_property || scene.material.values.contains_key(name) => (&mut scene.material.values, name),
            None => (&mut scene.globals, name),
        };
        values.insert(name.into(), value);
        Ok(())
    }

    /// Puts a mesh in place of each that wears the main material.
    pub fn set_mesh(&mut self, mesh: &str) -> anyhow::Result<()> {
        let mut wearers = self.scene.objects.iter_mut().filter(|object| object.material.is_none()).peekable();
        wearers.peek().context("there is no mesh to replace, since no object in the scene wears the shader")?;
        wearers.for_each(|object| (object.mesh, object.fit) = (mesh.into(), true));
        Ok(())
    }

    /// Why the main shader will be missing from the picture, if it will.
    fn why_unseen(&self) -> Option<String> {
        let (scene, manifest) = (&self.scene, &self.main_shader()?.manifest);
        let is_main = |name: &Option<String>| {
            scene
                .material_named(name)
                .is_ok_and(|material| scene.shader_of(material) == scene.material.shader.as_deref())
        };
        if !scene.material_uses().any(is_main) {
            return Some(format!("nothing in the scene wears {}", manifest.name));
        }
        let modes: Vec<_> = manifest.draw_passes().map(|pass| pass.light_mode.as_str()).collect();
        let is_unseen = !has_forward_pass(manifest) && scene.objects.iter().any(|object| is_main(&object.material));
        is_unseen
            .then(|| format!("{} has no pass that a forward renderer draws, only: {}", manifest.name, modes.join(", ")))
    }

    /// Gives each material that names a `.mat` file that file's shader. Its values have to wait for the manifest.
    fn read_unity_materials(&mut self) -> anyhow::Result<Vec<Import>> {
        let named = self.scene.materials.iter_mut().map(|(name, settings)| (Some(name.clone()), settings));
        let mut imports = Vec::new();
        for (name, settings) in named.chain([(None, &mut self.scene.material)]) {
            let Some(path) = settings.shader.take_if(|shader| shader.to_lowercase().ends_with(".mat")) else {
                continue;
            };
            let material = UnityMaterial::load(Path::new(&path), &self.files)?;
            settings.shader = Some(material.shader.clone());
            settings.keywords.extend(material.keywords.iter().cloned());
            settings.queue = settings.queue.or(material.queue);
            imports.push((name, path, material));
        }
        Ok(imports)
    }

    fn fill_unity_materials(&mut self, imports: Vec<Import>) -> anyhow::Result<()> {
        for (name, path, material) in imports {
            let settings =
                name.and_then(|name| self.scene.materials.get_mut(&name)).unwrap_or(&mut self.scene.material);
            let manifest = &self.shaders[&material.shader].manifest;
            let unused = material.fill(settings, manifest)?;
            if !unused.is_empty() {
                self.notes.push(format!("{path}: {} has no property for {}", manifest.name, unused.join(", ")));
            }
        }
        Ok(())
    }

    fn choose_scene(&mut self, args: &ShowArgs, is_bare_shader: bool) {
        let Some(shader) = self.main_shader().cloned() else { return };
        let stock = match args.image {
            Some(_) => Scene::default(),
            None => stock::scene(&shader.manifest, !args.passes.is_empty()),
        };
        let mut material: MaterialSettings = std::mem::take(&mut self.scene.material);
        let blank = stock::blank_main_texture(&shader.manifest).filter(|_| is_bare_shader && !stock.objects.is_empty());
        material.values.extend(blank.map(|name| (name.into(), Value::Texture("checker".into()))));
        self.scene = Scene { material, color_space: self.scene.color_space, ..stock };
    }

    fn apply(&mut self, args: &ShowArgs) -> anyhow::Result<()> {
        let scene = &mut self.scene;
        if let Some(image) = &args.image {
            scene.size = image_size(Path::new(image), &self.files)?;
            scene.image = Some(image.clone());
            (scene.objects, scene.skybox) = (Vec::new(), None);
        }
        if args.image.is_some() || !args.passes.is_empty() {
            scene.effects.retain(|effect| effect.material.is_some());
            let passes = args.passes.iter().copied().map(Some).chain(args.passes.is_empty().then_some(None));
            scene.effects.extend(passes.map(|pass| Effect { material: None, pass }));
        }
        if scene.objects.is_empty() && scene.effects.is_empty() && scene.skybox.is_none() {
            scene.objects.push(Object::default());
        }
        scene.size = args.size.unwrap_or(scene.size);
        scene.time = args.time.unwrap_or(scene.time);
        scene.keywords.extend(args.keywords.iter().cloned());
        if let Some(mesh) = &args.mesh {
            self.set_mesh(mesh)?;
        }
        for (name, value) in &args.set {
            self.scene.inputs.retain(|driven, input| driven != name || input.at(0.0).is_none());
            self.set(name, value.clone())?;
        }
        Ok(())
    }
}
