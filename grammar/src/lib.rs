//! Text to syntax trees: ShaderLab, the C preprocessor, and Cg/HLSL.
//!
//! Nothing here knows Unity's library, types or naga.

mod diagnostic;
pub mod hlsl;
pub mod preprocess;
pub mod shaderlab;
mod span;
mod symbol;

pub use diagnostic::{Diagnostic, Severity, closest};
pub use span::{Span, Text};
pub use symbol::{Symbol, Symbols};

/// Runs one level of a recursion whose depth the input decides, on a new stack if this one is nearly full.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 2 << 20, level)
}
