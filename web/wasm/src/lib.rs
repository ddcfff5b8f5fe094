//! The compiler as a WebAssembly module. `web/compiler/instance.js` is the other side of it.
#![cfg(target_arch = "wasm32")]

mod host;

use std::collections::BTreeMap;
use std::path::PathBuf;

use host::{Call, HostDisk};
use serde::{Deserialize, Serialize};
use shaderport_compiler::manifest::{ColorSpace, KeywordRequest, Manifest};
use shaderport_compiler::{Loader, Memory, Options, Report, Variants};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Request {
    path: PathBuf,
    /// Without these, files come from the host's disk.
    files: Option<BTreeMap<PathBuf, String>>,
    variants: Option<Vec<KeywordRequest>>,
    all_variants: bool,
    color_space: ColorSpace,
    include_dirs: Vec<PathBuf>,
    default_root: Option<PathBuf>,
    allow_outside_includes: bool,
    minify: bool,
}

#[derive(Serialize)]
struct Response<'a> {
    manifest: Option<&'a Manifest>,
    diagnostics: &'a [Report],
    messages: String,
    dependencies: &'a [PathBuf],
}

/// Asks the host for a request, and sends it the outcome.
#[unsafe(no_mangle)]
pub extern "C" fn compile() {
    std::panic::set_hook(Box::new(|panic| drop(host::call(Call::Panic, &panic.to_string()))));
    match serde_json::from_slice(&host::call(Call::Request, "").unwrap_or_default()) {
        Ok(request) => answer(request),
        Err(error) => drop(host::call(Call::Refuse, &error.to_string())),
    }
}

fn answer(request: Request) {
    let Request { path, files, color_space, include_dirs, default_root, allow_outside_includes, minify, .. } = request;
    let variants = match request.all_variants {
        true => Variants::All,
        false => request.variants.filter(|list| !list.is_empty()).map(Variants::Requested).unwrap_or_default(),
    };
    let options = Options { variants, color_space, include_dirs, default_root, allow_outside_includes, minify };
    let memory = files.map(Memory::from_iter);
    let loader = memory.as_ref().map_or(&HostDisk as &dyn Loader, |memory| memory);
    let compilation = shaderport_compiler::compile(path, loader, &options);

    // Modules go as they are, since escaping them as JSON would take a good share of the time.
    for module in compilation.shader.iter().flat_map(|shader| &shader.modules) {
        host::call(Call::Module, module);
    }
    let response = Response {
        manifest: compilation.shader.as_ref().map(|shader| &shader.manifest),
        diagnostics: compilation.diagnostics.reports(),
        messages: compilation.diagnostics.render(false),
        dependencies: &compilation.dependencies,
    };
    host::call(Call::Respond, &serde_json::to_string(&response).expect("paths came as text"));
}
