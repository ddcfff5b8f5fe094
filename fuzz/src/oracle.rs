//! What must hold of the compiler's answer to any input.

use std::io;
use std::panic::catch_unwind;
use std::path::Path;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use shaderport_compiler::manifest::{BlockName, Manifest, Program, Resource, Shader};
use shaderport_compiler::{Diagnostics, Disk, Entry, Loader, Options, compile};

use crate::Input;

pub enum Verdict {
    Refused(Diagnostics),
    Built { plain: Box<Shader>, minified: Box<Shader> },
}

/// What the compiler did wrong, in words.
pub type Fault = String;

/// The compiler must refuse the input with an error of the author's, or else write WGSL that matches its manifest.
pub fn judge(input: &Input) -> Result<Verdict, Fault> {
    let judge = || {
        let plain = match build(input, false)? {
            Ok(shader) => shader,
            Err(diagnostics) => return Ok(Verdict::Refused(diagnostics)),
        };
        let minified = build(input, true)?.map_err(|_| "it builds, but not minified")?;
        Ok(Verdict::Built { plain, minified })
    };
    catch_unwind(judge).unwrap_or_else(|_| Err("the compiler panicked".to_owned()))
}

fn build(input: &Input, minify: bool) -> Result<Result<Box<Shader>, Diagnostics>, Fault> {
    let compilation = compile(&input.path, input, &Options { minify, ..Options::default() });
    let messages = compilation.diagnostics.render(false);
    if messages.contains("internal error: ") {
        return Err(messages);
    }
    let Some(shader) = compilation.shader else {
        let is_explained = compilation.diagnostics.has_errors();
        return if is_explained { Ok(Err(compilation.diagnostics)) } else { Err("refused with no error".to_owned()) };
    };
    for (wgsl, program) in shader.modules.iter().zip(&shader.manifest.programs) {
        let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| error.emit_to_string(wgsl))?;
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
        validator.validate(&module).map_err(|error| error.emit_to_string(wgsl))?;
        check_offsets(&module, program, &shader.manifest)?;
    }
    if shader.manifest.draw_passes().any(|pass| pass.variants.is_empty()) {
        return Err("a pass has no program".to_owned());
    }
    Ok(Ok(Box::new(shader)))
}

/// Each member of a uniform block lies where the manifest says, as WGSL lays it out.
fn check_offsets(module: &naga::Module, program: &Program, manifest: &Manifest) -> Result<(), Fault> {
    // naga makes a name legal and unique with underscores and digits, and a prefix for a reserved start.
    let letters = |name: &str| name.replace(|other: char| !other.is_ascii_alphabetic(), "");
    for binding in &program.bindings {
        let place = Some(naga::ResourceBinding { group: binding.group, binding: binding.binding });
        let global = module.global_variables.iter().find(|(_, global)| global.binding == place);
        let (_, global) = global.ok_or_else(|| format!("the WGSL lacks {binding:?}"))?;
        let (Resource::Uniforms { block }, naga::TypeInner::Struct { members, .. }) =
            (&binding.resource, &module.types[global.ty].inner)
        else {
            continue;
        };
        let listed = match block {
            BlockName::Frame => &manifest.engine.frame,
            BlockName::Light => &manifest.engine.light,
            BlockName::Object => &manifest.engine.object,
            BlockName::Material => &manifest.material,
            BlockName::Globals => &program.globals,
        };
        for member in members {
            let name = letters(member.name.as_deref().unwrap_or_default());
            let size = module.types[member.ty].inner.size(module.to_ctx());
            let at = listed.members.binary_search_by_key(&member.offset, |field| field.offset);
            let is_listed = at.map(|at| &listed.members[at]).is_ok_and(|field| {
                field.size() == size && name.ends_with(&letters(&field.name)) && field.offset + size <= listed.size
            });
            if !is_listed && name != "unused" {
                return Err(format!("the manifest has no {block:?} member like {member:?}"));
            }
        }
    }
    Ok(())
}

/// The disk, with the input in place of the file at its path.
impl Loader for Input {
    fn read(&self, path: &Path) -> io::Result<String> {
        if path == self.path { Ok(String::from_utf8_lossy(&self.text).into_owned()) } else { Disk.read(path) }
    }

    fn locate(&self, path: &Path) -> Option<Entry> {
        if path == self.path { Some(Entry { path: path.to_owned(), is_folder: false }) } else { Disk.locate(path) }
    }

    /// Searching a seed's whole project for a `Fallback` would take most of the time.
    fn list(&self, _: &Path) -> Vec<Entry> {
        Vec::new()
    }
}
