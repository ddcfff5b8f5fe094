//! Our versions of Unity's built-in shaders, which `UsePass`, `Fallback` and materials can name.

use include_dir::{Dir, File, include_dir};

static SHADERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/shaders");

/// The text of a built-in shader. As in Unity, `Diffuse` stands for `Legacy Shaders/Diffuse`.
pub fn builtin_shader(name: &str) -> Option<&'static str> {
    let find =
        |prefix| SHADERS.files().find(|file| name_of(file).and_then(|own| own.strip_prefix(prefix)) == Some(name));
    find("").or_else(|| find("Legacy Shaders/"))?.contents_utf8()
}

/// The names that [`builtin_shader`] knows.
pub fn builtin_shader_names() -> impl Iterator<Item = &'static str> {
    SHADERS.files().filter_map(name_of)
}

/// Each file starts with `Shader "Name"`.
fn name_of(file: &'static File<'_>) -> Option<&'static str> {
    str::from_utf8(file.contents().split(|&byte| byte == b'"').nth(1)?).ok()
}
