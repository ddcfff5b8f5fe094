//! What the compiler hands to a host: `shader.json` and its WGSL modules.
//!
//! The compiler writes these types and the runtime reads them, so neither depends on the other. The rules that both
//! must agree on live here too: which variant a set of keywords selects, and what Unity's state numbers mean.

/// Declares types that appear in `shader.json`.
macro_rules! json_types {
    ($case:literal: $($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = $case)]
        $item
    )*};
}

pub mod engine;
mod keywords;
mod program;
mod property;
mod save;
mod shader;
mod state;

pub use keywords::*;
pub use program::*;
pub use property::*;
pub use shader::*;
pub use state::*;
