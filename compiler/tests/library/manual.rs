//! Keeps the lists in docs/library.md true. `UPDATE_DOCS=1 cargo test` rewrites them.

use std::collections::BTreeSet;
use std::{env, fs};

use crate::files::{self, FOLDERS, File, Item};

const MARKER: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test -p shaderport-compiler --test library -->\n";

fn code_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn public_names(file: &File) -> impl Iterator<Item = &str> {
    let names = file.items().into_iter().filter_map(|item| match item {
        Item::Macro(name) | Item::Struct(name) | Item::Variable { name, .. } | Item::Function { name, .. } => {
            Some(name)
        }
        Item::Include(_) | Item::Conditional(_) => None,
    });
    names.filter(|name| !name.starts_with("SHADERPORT_") && !name.ends_with("_INCLUDED"))
}

/// A row for each include file. A name stands in the first row that has it.
fn table(library: &[File], folder: &str) -> String {
    let mut listed = BTreeSet::new();
    let mut table = String::from("| Include | Names |\n|---|---|\n");
    for file in library.iter().filter(|file| file.include_path().is_some()) {
        let Some(path) = file.path.strip_prefix(folder) else { continue };
        let parts = file.parts(library).into_iter().filter(|part| listed.insert(&part.path));
        let names: BTreeSet<_> = parts.flat_map(public_names).collect();
        table += &format!("| `{path}` | {} |\n", code_list(names));
    }
    table
}

fn lists() -> String {
    let (library, shaders) = (files::read("library"), files::read("shaders"));
    let names: BTreeSet<_> = shaders.iter().filter_map(|shader| shader.text.split('"').nth(1)).collect();
    let mut text = format!("\n## Built-in shaders\n\n{}.\n", code_list(names));
    for (folder, prefix) in FOLDERS {
        let title = if prefix.is_empty() { "The built-in pipeline".into() } else { format!("`{prefix}`") };
        text += &format!("\n## {title}\n\n{}", table(&library, folder));
    }
    text
}

#[test]
fn the_manual_lists_what_the_library_holds() {
    let path = files::in_crate("../docs/library.md");
    let page = fs::read_to_string(&path).unwrap();
    let (prose, listed) = page.split_once(MARKER).unwrap();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, [prose, MARKER, &lists()].concat()).unwrap();
    } else {
        assert!(listed == lists(), "docs/library.md is out of date: run this test with UPDATE_DOCS=1");
    }
}
