//! Unity's own files: materials, and the `.meta` files that hold GUIDs and import settings.

mod material;
mod meta;
mod project;

pub use material::UnityMaterial;
pub(crate) use meta::import_settings;
pub use project::project_color_space;
use saphyr::{Yaml, YamlLoader};
use saphyr_parser::Parser;

use crate::error::{About, ensure};
use crate::{Error, Result};

/// Parses one of Unity's YAML documents. Scalars stay text, since a GUID can look like a number.
fn parse(text: &str) -> Result<Yaml<'_>> {
    ensure!(!text.contains('\0'), "it is binary; in Unity, set Asset Serialization to Force Text");
    let mut loader = YamlLoader::<Yaml>::default();
    loader.early_parse(false);
    loader.allow_duplicate_keys(true);
    Parser::new_from_str(text).load(&mut loader, false).about("the file is damaged")?;
    loader.into_documents().into_iter().next().ok_or_else(|| Error::new("the file is empty"))
}

/// A place in a document, which may hold nothing.
#[derive(Clone, Copy)]
struct Node<'a>(Option<&'a Yaml<'a>>);

impl<'a> Node<'a> {
    fn get(self, key: &str) -> Self {
        self.entries().find(|(name, _)| *name == key).map_or(Self(None), |(_, value)| value)
    }

    fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let pairs = self.0.and_then(Yaml::as_mapping).into_iter().flatten();
        pairs.filter_map(|(key, value)| Some((Self(Some(key)).text()?, Self(Some(value)))))
    }

    fn items(self) -> impl Iterator<Item = Self> {
        self.0.and_then(Yaml::as_sequence).into_iter().flatten().map(|item| Self(Some(item)))
    }

    fn text(self) -> Option<&'a str> {
        match self.0? {
            Yaml::Representation(text, ..) => Some(text),
            _ => None,
        }
    }

    fn number<T: std::str::FromStr>(self) -> Option<T> {
        self.text()?.parse().ok()
    }
}
