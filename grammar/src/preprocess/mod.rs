//! The C preprocessor.

use crate::{Diagnostic, Span, Text};

/// A file of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(pub u16);

/// Finds the files that `#include` names.
pub trait Includes<'a> {
    /// `at` is the path in the directive, which tells what file it stands in.
    fn include(&mut self, path: &str, at: Span) -> Result<Included<'a>, Diagnostic>;
}

pub enum Included<'a> {
    /// The same file must give the same text at the same offset each time, which is how `#pragma once` knows it.
    Text(Text<'a>),
    Catalog(FileId),
}
