//! Our Unity library, embedded.

use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};
use shaderport_grammar::preprocess::{Catalog, Entry, FileId};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/library");

/// How an include path starts in Unity, and the folder of ours that it stands for.
const FOLDERS: [(&str, &str); 4] = [
    ("Packages/com.unity.render-pipelines.universal/", "urp/"),
    ("Packages/com.unity.render-pipelines.lightweight/", "urp/"),
    ("Packages/com.unity.render-pipelines.core/", "core/"),
    ("", "builtin/"),
];

pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let (mut folders, mut files) = (vec![&FILES], Vec::with_capacity(256));
        while let Some(folder) = folders.pop() {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => folders.push(inner),
                    DirEntry::File(file) => files.extend(file.path().to_str().map(|path| (path, file.contents()))),
                }
            }
        }
        Catalog::new(files.into_iter())
    });
    &CATALOG
}

/// The library's file for an include path as Unity spells it, in any letter case and with forward slashes.
pub fn find(path: &str) -> Option<FileId> {
    let (start, folder) =
        FOLDERS.iter().find(|(start, _)| path.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start)))?;
    let (catalog, path) = (catalog(), format!("{folder}{}", &path[start.len()..]));
    catalog.file(&path).or_else(|| catalog.files().find(|&file| catalog.path(file).eq_ignore_ascii_case(&path)))
}

pub fn file(path: &str) -> FileId {
    catalog().file(path).expect("the compiler names only files that the library has")
}

/// An intrinsic of HLSL that is written in HLSL.
pub fn intrinsic(name: &str) -> &'static Entry {
    let entries = catalog().entries(file("shaderport/Intrinsics.hlsl"));
    entries
        .iter()
        .find(|entry| entry.name == name)
        .expect("the table of intrinsics names only those that the library has")
}

/// How an author would include this file, if they can.
fn include_path(file: FileId) -> Option<String> {
    let path = catalog().path(file);
    let (start, rest) = FOLDERS.iter().find_map(|(start, folder)| Some((start, path.strip_prefix(folder)?)))?;
    (!start.is_empty() || !rest.contains('/')).then(|| format!("{start}{rest}"))
}

/// The include paths that [`find`] knows.
pub fn include_paths() -> Vec<String> {
    catalog().files().filter_map(include_path).collect()
}

/// The usual include that declares this name, for the pipeline that the program is written for.
pub fn include_for(name: &str, is_included: impl Fn(FileId) -> bool) -> Option<String> {
    fn brings(file: FileId, wanted: &[FileId], seen: &mut Vec<FileId>) -> bool {
        let is_new = !seen.contains(&file);
        seen.push(file);
        is_new && (wanted.contains(&file) || catalog().includes(file).iter().any(|&inner| brings(inner, wanted, seen)))
    }
    let declares =
        |&file: &FileId| !is_included(file) && catalog().entries(file).iter().any(|entry| entry.name == name);
    let files: Vec<_> = catalog().files().filter(declares).collect();
    let is_universal = catalog().file("core/ShaderLibrary/Common.hlsl").is_some_and(is_included);
    let usual: &[_] = match is_universal {
        true => &["urp/ShaderLibrary/Core.hlsl", "urp/ShaderLibrary/Lighting.hlsl"],
        false => &["builtin/UnityCG.cginc", "builtin/Lighting.cginc"],
    };
    let own = files.iter().copied().filter(|&file| catalog().path(file).starts_with("builtin/") != is_universal);
    let candidates = usual.iter().filter_map(|path| catalog().file(path)).chain(own);
    candidates.filter(|&file| brings(file, &files, &mut Vec::new())).find_map(include_path)
}
