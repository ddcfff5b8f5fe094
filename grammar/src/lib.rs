//! Text to syntax trees: ShaderLab, the C preprocessor, and Cg/HLSL.
//!
//! Nothing here knows Unity's library, types or naga.

mod diagnostic;
pub mod preprocess;
pub mod shaderlab;
mod span;

pub use diagnostic::{Diagnostic, Severity, closest};
pub use span::{Span, Text};
