//! Our Unity library, embedded.

use shaderport_grammar::preprocess::FileId;

/// The library's file for an include path as Unity spells it, in any letter case and with forward slashes.
pub fn find(_path: &str) -> Option<FileId> {
    None
}

/// The include paths that [`find`] knows.
pub fn include_paths() -> Vec<String> {
    Vec::new()
}
