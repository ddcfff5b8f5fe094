//! Finds files in a Unity project.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{self, Path, PathBuf};

use shaderport_manifest::ColorSpace;
use walkdir::WalkDir;

/// The folder that holds `Assets`; failing that the repository's, or else the file's own.
fn root(file: &Path) -> Option<PathBuf> {
    let file = path::absolute(file).ok()?;
    let holding = |name: &str| file.ancestors().skip(1).find(|folder| folder.join(name).exists());
    holding("Assets").or_else(|| holding(".git")).or(file.parent()).map(PathBuf::from)
}

/// The colour space of the Unity project that a file lies in.
pub fn project_color_space(file: &Path) -> Option<ColorSpace> {
    let settings = fs::read_to_string(root(file)?.join("ProjectSettings/ProjectSettings.asset")).ok()?;
    let number = settings.lines().find_map(|line| line.trim().strip_prefix("m_ActiveColorSpace: "))?;
    Some(if number == "1" { ColorSpace::Linear } else { ColorSpace::Gamma })
}

/// The files with these GUIDs, in the project of `file`.
pub(super) fn find(file: &Path, guids: &HashSet<&str>) -> HashMap<String, PathBuf> {
    let is_source = |entry: &walkdir::DirEntry| {
        entry.depth() != 1 || !["Library", ".git"].iter().any(|name| entry.file_name() == *name)
    };
    let entries =
        root(file).into_iter().flat_map(|root| WalkDir::new(root).into_iter().filter_entry(is_source)).flatten();
    let metas = entries
        .filter(|entry| entry.file_type().is_file() && entry.path().extension().is_some_and(|end| end == "meta"));
    let mut found = HashMap::new();
    for meta in metas {
        if found.len() == guids.len() {
            break;
        }
        found.extend(
            guid_in(meta.path())
                .filter(|guid| guids.contains(guid.as_str()))
                .map(|guid| (guid, meta.path().with_extension(""))),
        );
    }
    found
}

fn guid_in(meta: &Path) -> Option<String> {
    let mut lines = BufReader::new(File::open(meta).ok()?).lines().map_while(Result::ok);
    lines.find_map(|line| Some(line.strip_prefix("guid:")?.trim().into()))
}
